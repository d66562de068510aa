#pragma once

#include <QStringList>

namespace lsb {

using Grid = QList<QStringList>;

/// UTF-8, unless a byte-order mark says otherwise.
QString sheetText(const QByteArray &bytes);
/// Trimmed, and without what guards it against being taken for a formula. A dash keeps a blank on each side where it
/// had any, since that can make it a 0.
QString cellOf(const QString &written);

struct Csv {
    /// An empty line is an empty row, so that rows keep their numbers.
    Grid rows;
    /// The row, from 1, with a quote that has swallowed the rows below it. Usually 0.
    int unclosedRow = 0;
};

Csv readCsv(const QString &text, char separator);
QString unclosedQuoteText(int row);

/// No cell can be taken for a formula.
QString writeCsv(const Grid &rows, char separator = ',');
/// As readCsv() would give it back after writeCsv().
QString asCellText(QString text);

} // namespace lsb
