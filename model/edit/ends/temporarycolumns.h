#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

// A temporary value can need a column that its table lacks, or its twin's column under another name. A comment above
// the header then says how that was, so that it can be so again.

/// Marks the headers of these rows, if their columns differ from before.
Plan markNewColumns(const Snapshot &before, const Snapshot &after, std::span<const Entry> rows);
/// In each table that has lost an end date since `before`: takes back the columns that are empty again, and with the
/// last of their end dates, the comment.
Plan settleColumns(const Snapshot &before, const Snapshot &after);

} // namespace lsb
