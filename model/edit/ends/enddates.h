#pragma once

#include "model/edit/text/plan.h"
#include "model/structure/annotations.h"

namespace lsb {

// A temporary value has a comment above its line or its row, which says what to restore. So the comment lies in the
// value's #if branch, and goes wherever the value goes.

/// Marks all that has changed since `before` as ending on that day: each changed value, and each new entry. The two
/// snapshots must share their ids. Refused for a change that no comment could take back.
Plan endChanges(const Snapshot &before, const Snapshot &after, QDate lastDay);
/// The same for one entry, whose marks all get that day. If it has no marks and no change, it ends as a whole. `old`
/// is null for a new entry.
Plan endEntry(const Snapshot &before, const Entry *old, const Snapshot &after, const Entry &entry, QDate lastDay);
/// Gives that day to the marks that the entry has for these keys.
Plan moveEndDates(const Snapshot &snapshot, const Entry &entry, const std::vector<const KeySpec *> &keys,
                  QDate lastDay);
/// Removes the entry's marks, so that it stays as it is.
Plan makePermanent(const Snapshot &snapshot, const Entry &entry);
/// Restores the values whose marks have this date, and removes the marks.
Plan restoreValues(const Snapshot &snapshot, const Entry &entry, std::string_view dateText);

} // namespace lsb
