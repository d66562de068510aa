#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

// An entry's comments go wherever the entry goes. The entry that comes of an edit is the plan's focus.

/// For an entry that the user has yet to fill in, so its errors are no surprise.
Plan unfinished(Plan plan);

/// A blank entry, in the usual place for the selection `near`. The kind must be one that is offered.
Plan addSection(const Snapshot &snapshot, SectionKind kind, Shape shape, const Entry *near);
/// A key and its text, for an entry that is still to be written.
using NewValue = std::pair<const KeySpec *, std::string>;
/// A section with just these values, in the first safe place behind `near` or at the end of the root file.
Plan addSection(const Snapshot &snapshot, SectionKind kind, const std::vector<NewValue> &values, const Entry *near);
/// Whole sections, placed likewise. `focus` is an offset in the text, or -1.
Plan insertSections(const Snapshot &snapshot, const std::string &text, const Entry *near, int focus = 0);
/// After this row, or at the end of this table.
Plan addRow(const Snapshot &snapshot, const Entry &rowOrTable);

Plan removeEntry(const Snapshot &snapshot, const Entry &entry);

enum class Direction { Up = -1, Down = 1 };

/// Swaps the entry with its neighbour: an entry, a whole #if block or an #INCLUDE.
Plan moveEntry(const Snapshot &snapshot, const Entry &entry, Direction direction);
/// The same for each run of neighbours among them. They must be in reading order, and none may hold another.
Plan moveEntries(const Snapshot &snapshot, const std::vector<const Entry *> &entries, Direction direction);
Plan moveBefore(const Snapshot &snapshot, const Entry &entry, const Entry &target);

} // namespace lsb
