#pragma once

#include "model/rules/snapshot.h"
#include "model/structure/managedblocks.h"

namespace lsb {

// Where a new entry is safe: it holds at all times there, and no tool writes it over.

/// The line that a new section goes behind: the first safe one behind `near`, which may be null. Invalid for the end of
/// the root file.
LineRef lineForSection(const Snapshot &snapshot, const Entry *near);

/// The same for a new row of this row's table. Invalid if the table has no safe place for one.
LineRef lineForRow(const Snapshot &snapshot, const Entry &row);

/// What a new entry of this kind goes behind if the user has only selected `near`, and not named it. That lies in the
/// root file, and a pool comes last, where it takes no other's hosts. Null for the end of the root file.
const Entry *usualPredecessor(const Snapshot &snapshot, SectionKind kind, const Entry *near);

} // namespace lsb
