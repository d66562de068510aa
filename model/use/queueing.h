#pragma once

#include "model/limits/budget.h"
#include "model/use/usage.h"

#include <map>

namespace lsb {

/// For each limit of the file, how many pending jobs it has too little free for. A job may wait for several.
std::map<EntryId, int> waitingJobsOf(const Usage &usage, const Budget &budget);

} // namespace lsb
