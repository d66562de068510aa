#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

struct CellChange {
    const KeySpec *key;
    /// Empty clears the cell.
    std::string text;
    /// The column that holds the value now, if that is the twin of `key`.
    const KeySpec *from;
    /// Parentheses that the text does not need go, instead of staying.
    bool isBare = false;
};

/// Keeps the columns while there is room. A key that the table lacks becomes a column of all its rows.
/// The row must be live and fit its header.
Plan setCells(const Snapshot &snapshot, const Entry &row, const std::vector<CellChange> &changes);
struct RowChange {
    const Entry *row;
    std::vector<CellChange> cells;
    /// The cells are those of a new row behind this one, whose table must have a safe place for it.
    bool isNew = false;
};

/// The same for rows that have one header, each at most once. A column that several need is added once.
Plan setCells(const Snapshot &snapshot, const std::vector<RowChange> &rows);
/// Takes a column out of a header and its rows, with the blanks before it. It must not be the first.
Plan removeColumn(const Snapshot &snapshot, const Entry &table, int header, const KeySpec &key);
/// With the parentheses that it needs, or a dash for none.
std::string asCell(const KeySpec &key, const std::string &text);
/// A new line with these cells, laid out like another line of the table. Ends in \n.
std::string rowLike(const Snapshot &snapshot, LineRef model, const std::vector<std::string> &cells);

} // namespace lsb
