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
    /// Those that hold at a minute of the week, in order.
    std::vector<int> at(int minute, int clusterOffset) const;

private:
    /// A union must pass the test if one of its parts does.
    std::vector<int> passing(const std::function<bool(const Activity &)> &test) const;

    /// A binary tree in an array, from index 1. Each node is the union of its two children.
    std::vector<Activity> m_nodes;
};

} // namespace lsb
