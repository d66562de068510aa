#pragma once

#include "model/sheets/csv.h"

#include <set>
#include <vector>

namespace lsb {

/// Of all parts of a workbook that are read.
constexpr qint64 largestUnpackedWorkbook = 64LL * 1024 * 1024;
/// With the empty ones that stand before a filled one.
constexpr qint64 mostWorkbookCells = 2'000'000;

/// What stands for a cell that does not show a value that we can take. An error, such as #N/A, stands for itself.
namespace cellFault {
constexpr auto date = "#DATE";
constexpr auto formula = "#FORMULA";
constexpr auto format = "#FORMAT";
constexpr auto struckOut = "#STRUCK";
constexpr auto footnote = "#FOOTNOTE";
} // namespace cellFault

/// Why a cell with this text has no value, or empty. The row and the column count from 0.
QString objectionToCell(const QString &text, int row, int column);
/// A for 0, and AA for 26.
QString columnName(int column);

/// An .xlsx or .ods file, with each cell as the text that it shows, but for separators and rounding. A merged cell
/// stands in each of its rows.
struct Workbook {
    /// Of rows or columns, counted from 0.
    struct Run {
        qint64 begin;
        qint64 end;
    };

    struct Page {
        QString name;
        bool isHidden = false;
        Grid rows = {};
        std::vector<Run> hiddenRows = {};
        std::vector<Run> hiddenColumns = {};

        /// Those among the rows, or among the first so many columns.
        std::set<int> hiddenRowNumbers() const;
        std::set<int> hiddenColumnNumbers(qsizetype count) const;
    };

    std::vector<Page> pages;
    /// Why it cannot be read. There are no pages then.
    QString error = {};
    bool isPastLimit = false;

    /// By the first bytes. Also true for the older .xls, so that it gets its own message.
    static bool isOne(const QByteArray &bytes);
    static Workbook read(const QByteArray &bytes);
};

} // namespace lsb
