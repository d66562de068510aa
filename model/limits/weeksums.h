#pragma once

#include "model/limits/scope.h"

namespace lsb {

/// Some minutes in which the jobs of one answer have the same sum in each view.
struct TimedSums {
    WeekSet minutes;
    std::vector<Sum> sums;
};

/// The sums of the jobs that all of the constraints count some of, through the question's minutes. Those that are not
/// whole are known to allow at least `least`. The work grows with the answers that differ, and not with the schedules.
std::vector<TimedSums> weekSums(Scope &scope, std::span<const View> views, const Constraints &constraints,
                                double least);

} // namespace lsb
