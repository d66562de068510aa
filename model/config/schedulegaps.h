#pragma once

#include "model/limits/limitmodel.h"

namespace lsb {

/// Some short times between two amounts on the same jobs, in which neither of them holds, nor any other such amount.
struct ScheduleGap {
    const Cap *ending;
    const Cap *beginning;
    WeekSet during;
};

/// Of the file's own limits. Times that move against each other with the zone are left out.
std::vector<ScheduleGap> scheduleGapsOf(const LimitModel &limits);

} // namespace lsb
