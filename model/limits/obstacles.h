#pragma once

#include "model/limits/ceilings.h"

namespace lsb {

/// What keeps the ceilings of a question below its `enough`, in the first view.
struct Obstacles {
    /// Without these, each ceiling reaches it, and none of them is needless. Empty if there is a wall.
    std::vector<const Cap *> caps = {};
    /// The lowest ceiling that the caps which cannot be moved leave on their own, if that is too low.
    std::optional<Sum> wall = {};
};

/// How much it takes to move a cap, from 0. Nothing for one that cannot be moved.
using CapCost = std::function<std::optional<int>(const Cap &)>;

/// It takes a dearer cap only where all cheaper ones together do not suffice.
Obstacles obstaclesOf(Ceilings &ceilings, const CeilingQuestion &question, const CapCost &costOf, int highestCost);

} // namespace lsb
