#pragma once

#include "parser/activity.h"

namespace lsb {

/// Finds which of many activities share a minute with another, without a look at each.
class ActivityIndex
{
public:
    /// None may be unknown.
    explicit ActivityIndex(const std::vector<Activity> &activities);

    /// Their indexes, in order.
    std::vector<int> overlapping(const Activity &other) const;

private:
    /// A binary tree in an array, from index 1. Each node is the union of its two children.
    std::vector<Activity> m_nodes;
};

} // namespace lsb
