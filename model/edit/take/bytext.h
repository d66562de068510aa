#pragma once

#include "model/edit/take/sides.h"
#include "model/edit/text/plan.h"

namespace lsb {

/// Takes the very lines of the open entries, with the tables and #if blocks that hold nothing else. This restores
/// bytes and schedules as they were, where both versions are laid out alike. Our comments on entries that stay are
/// kept, or the plan is refused. What it does to the meaning is for the caller to check.
Plan takeLines(const Sides &sides);

} // namespace lsb
