#pragma once

#include "model/queries/calendar/schedule.h"

namespace lsb {

/// Fills in the oddity of each timetable that has one.
void markOddities(std::vector<Timetable> &timetables, const ClusterWeek &week);

} // namespace lsb
