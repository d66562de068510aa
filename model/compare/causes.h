#pragma once

#include "model/compare/judgement.h"
#include "model/limits/ceilings.h"

namespace lsb {

/// Each effect is in at least one. `ceilings` must be the comparingCeilings() of this week.
std::vector<Cause> causesOf(const Impact &impact, const std::vector<Effect> &effects, Ceilings &ceilings);

} // namespace lsb
