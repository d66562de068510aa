#pragma once

#include "model/edit/batch/selectionbatches.h"

namespace lsb {

// Changes of layout, which keep every comment and all meaning.

/// The tables among the entries, and those of the rows.
Batch alignTables(const Snapshot &snapshot, const Entries &entries);
/// One table in the place of the first. They must be sections of one kind with plain values.
Batch joinIntoTable(const Snapshot &snapshot, const Entries &entries);
/// Each row becomes a section behind its table.
Batch splitIntoSections(const Snapshot &snapshot, const Entries &entries);

} // namespace lsb
