#pragma once

#include "model/edit/plan.h"

namespace lsb {

struct CellChange {
    const KeySpec *key;
    /// Empty clears the cell.
    std::string text;
    /// The column that holds the value now, if that is the twin of `key`.
    const KeySpec *from;
};

/// Keeps the columns while there is room. A key that the table lacks becomes a column of all its rows.
/// The row must be live and fit its header.
Plan setCells(const Snapshot &snapshot, const Entry &row, const std::vector<CellChange> &changes);
/// A new line with these cells, laid out like another line of the table. Ends in \n.
std::string rowLike(const Snapshot &snapshot, LineRef model, const std::vector<std::string> &cells);

} // namespace lsb
