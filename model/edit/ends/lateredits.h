#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

// What an edit does to the end dates that the file has. The two snapshots must share their ids.

/// Each temporary value that has got a new one, other than the one that was to come back.
std::vector<Consequence> replacedTemporaryValues(const Snapshot &before, const Snapshot &after);
/// Brings the marks in line with such values. This follows each edit that has passed the gate, itself too, until
/// nothing is left to do.
Plan settleEndDates(const Snapshot &before, const Snapshot &after, Ending ending);

} // namespace lsb
