#pragma once

#include "model/base/csv.h"

#include <vector>

namespace lsb {

/// Of all parts of a workbook that are read.
constexpr qint64 largestUnpackedWorkbook = 64LL * 1024 * 1024;
/// With the empty ones that stand before a filled one.
constexpr qint64 mostWorkbookCells = 2'000'000;

/// An .xlsx or .ods file, with each cell as the text that it would have in CSV. A date, an error and a formula without
/// a result begin with #.
struct Workbook {
    struct Page {
        QString name;
        Grid rows;
    };

    std::vector<Page> pages;
    /// Why it cannot be read. There are no pages then.
    QString error = {};

    /// By the first bytes. Also true for the older .xls, so that it gets its own message.
    static bool isOne(const QByteArray &bytes);
    static Workbook read(const QByteArray &bytes);
};

} // namespace lsb
