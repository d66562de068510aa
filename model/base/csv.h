#pragma once

#include <QStringList>

namespace lsb {

using Grid = QList<QStringList>;

/// UTF-8, unless a byte-order mark says otherwise.
QString sheetText(const QByteArray &bytes);
/// An empty line is an empty row, so that rows keep their numbers. Cells are trimmed, and lose what guards them against
/// being taken for a formula.
Grid readCsv(const QString &text, char separator);
/// No cell can be taken for a formula.
QString writeCsv(const Grid &rows, char separator = ',');
/// As readCsv() would give it back after writeCsv().
QString asCellText(QString text);

} // namespace lsb
