#pragma once

#include "model/ask/calendar/schedule.h"

namespace lsb {

/// Cuts windows and branches into blocks, by entry in file order and then by time.
std::vector<TimeBlock> timeBlocksOf(const Snapshot &snapshot, const ClusterWeek &week);

} // namespace lsb
