#pragma once

#include "parser/weekset.h"

#include <span>

namespace lsb {

/// The fewest parts of the week of which each lies wholly inside or outside each set.
std::vector<WeekSet> partsOfWeek(std::span<const WeekSet *const> sets);

} // namespace lsb
