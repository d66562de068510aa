#pragma once

#include "model/ask/calendar/schedule.h"

namespace lsb {

/// Fills in the oddity of each timetable that has one.
void markOddities(std::vector<Timetable> &timetables, const Tree &tree, const ClusterWeek &week);
/// What may be a slip in the times of one entry.
QStringList odditiesOf(const SnapshotPointer &snapshot, const Entry &entry, const ClusterWeek &week);

} // namespace lsb
