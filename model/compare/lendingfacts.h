#pragma once

#include "model/compare/facts.h"
#include "model/compare/impact.h"

namespace lsb {

/// The terms in which the lending of one pool differs, during minutes in which neither version changes.
std::vector<LendingChanged> lendingChangesOf(const Impact &impact, const Versions<const Pool *> &pool,
                                             const WeekSet &during);

} // namespace lsb
