#pragma once

#include "model/edit/batch/batch.h"
#include "model/limits/budget.h"

namespace lsb {

/// The fewest edits that make a broken expectation hold. It raises the limits in the way, or else lowers or adds one.
/// Refused where the other files are to blame.
Batch mendExpectation(const Snapshot &snapshot, const Entry &entry, const Budget &budget = {});

} // namespace lsb
