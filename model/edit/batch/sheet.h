#pragma once

#include "model/rules/snapshot.h"
#include "model/sheets/csv.h"

namespace lsb {

/// A table of limits, as a spreadsheet saves it.
struct Sheet {
    struct Column {
        int index;
        const KeySpec *key;
        /// Its heading is a label that two keys share, such as Projects.
        bool mayMeanTwin;
        /// As in "Memory (GB)".
        std::optional<MemoryUnit> unit = {};
    };

    struct Row {
        /// As a spreadsheet counts.
        int number;
        QStringList cells;
        /// It has cells beyond the last heading.
        bool isTooLong;
        /// Why one of the cells that are read has no value, or empty.
        QString objection = {};

        QString operator[](const Column &column) const { return cells.value(column.index); }
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    QStringList skippedHeadings;
    /// Why the text is no such table. There are no rows then, and columns only if a header was found.
    QString error;
    /// The error is that the workbook is too large to be read.
    bool isPastLimit = false;

    /// Of a workbook's page.
    QString name = {};
    bool isHidden = false;
    /// What was taken of a workbook, and what was left out.
    QStringList remarks = {};
    /// Where no row is a header: the unknown heading beside an amount that keeps one from being so. May be empty.
    QString openHeading = {};

    /// What the user has said that an unknown heading stands for.
    using Meanings = QHash<QString, const KeySpec *>;

    /// Finds the separator and the header.
    static Sheet read(const QString &text, const Meanings &meanings = {});
    /// Each page of a workbook, or the one table of any other file.
    static std::vector<Sheet> allIn(const QByteArray &bytes, const Meanings &meanings = {});
    /// The one of that name or, without a name, the only one that is not hidden and whose header fits.
    static Sheet pick(const std::vector<Sheet> &sheets, const QString &name);
    const Column *columnOf(const KeySpec *key) const;
};

/// What a limit's cell holds in an export. Values for several times stand as 40 / 160.
QString exportedCell(const Entry &limit, const KeySpec &key);
/// The limits with a column for each key in use.
Grid exportLimits(const Snapshot &snapshot);

/// A sentence for each part of the files that an export lacks.
QStringList gapsInExport(const Snapshot &snapshot);

} // namespace lsb
