#include "parser/activityindex.h"

#include <algorithm>
#include <bit>

namespace lsb {

ActivityIndex::ActivityIndex(const std::vector<Activity> &activities)
    : m_nodes(2 * std::bit_ceil(activities.size()), Activity::never())
{
    const std::size_t firstLeaf = m_nodes.size() / 2;
    std::ranges::copy(activities, m_nodes.begin() + firstLeaf);
    for (std::size_t node = firstLeaf - 1; node > 0; --node)
        m_nodes[node] = m_nodes[2 * node] | m_nodes[2 * node + 1];
}

std::vector<int> ActivityIndex::overlapping(const Activity &other) const
{
    return passing([&](const Activity &activity) { return other.overlaps(activity) != Overlap::Never; });
}

std::vector<int> ActivityIndex::at(int minute, int clusterOffset) const
{
    return passing([&](const Activity &activity) { return activity.minutes(clusterOffset).contains(minute); });
}

std::vector<int> ActivityIndex::passing(const std::function<bool(const Activity &)> &test) const
{
    const int firstLeaf = int(m_nodes.size()) / 2;
    std::vector<int> found;
    for (std::vector<int> open{1}; !open.empty();) {
        const int node = open.back();
        open.pop_back();
        if (!test(m_nodes[node]))
            continue;
        if (node >= firstLeaf)
            found.push_back(node - firstLeaf);
        else
            open.insert(open.end(), {2 * node + 1, 2 * node});
    }
    return found;
}

} // namespace lsb
