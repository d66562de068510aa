#pragma once

#include "model/edit/values/valueedits.h"

#include <QDate>

namespace lsb {

/// Marks all that has changed since `before` as ending on that day: each changed value, and each new entry. The two
/// snapshots must share their ids. Refused for a change that no comment could take back.
Plan endChanges(const Snapshot &before, const Snapshot &after, QDate lastDay);
/// The same for one entry. Without a change, its marks get that day, and without those it ends as a whole. `old` is
/// null for a new entry.
Plan endEntry(const Snapshot &before, const Entry *old, const Snapshot &after, const Entry &entry, QDate lastDay);
/// Gives that day to the temporary values that these changes would replace.
Plan moveEndDates(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes, QDate lastDay);
/// Removes the marks of those values, and that of the entry as a whole.
Plan removeEndDates(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes);
/// Removes all of the entry's marks, so that it stays as it is.
Plan makePermanent(const Snapshot &snapshot, const Entry &entry);

} // namespace lsb
