#pragma once

#include "model/limits/scope.h"

namespace lsb {

// These add up the jobs of one answer, by the constraints that are not whole. They stop at the bound.

/// Some jobs that can run together, and why no more can. Either part may be good for other occasions too.
struct Solution {
    enum class State { ReachesBound, IsOptimum, WasCutShort };

    State state;
    /// What the jobs use. An optimum is rounded down, unless the resource comes in fractions.
    double amount = 0;
    /// The constraints of other occasions that the jobs exceed.
    Constraints exceeded = {};
    /// For an optimum: wherever all of these hold, no jobs can use more.
    Constraints proof = {};
};

Solution solve(Scope &scope, const Constraints &constraints, Occasion occasion, double bound);

/// What the jobs can use at the least, even if all constraints held at once. It is quick to find, and often the bound.
double leastSum(Scope &scope, const Constraints &constraints, double bound);

} // namespace lsb
