#include "model/cluster/cluster.h"

namespace lsb {

std::vector<std::string_view> Cluster::namesOf(Domain domain) const
{
    std::vector<std::string_view> all;
    if (const auto known = names.find(domain); known != names.end())
        all.assign(known->second.begin(), known->second.end());
    if (!hasGroups(domain))
        return all;
    const NameSpace &space = spaceOf(domain);
    for (const NameSpace::Group &group : space.groups())
        all.emplace_back(group.name);
    // More than this would make a list of completions slow, and no more useful.
    constexpr int mostMembers = 50'000;
    for (int id = 1; id < std::min(space.size(), mostMembers); ++id)
        all.emplace_back(space.nameOf(id));
    return all;
}

bool Cluster::knows(Domain domain, std::string_view name) const
{
    const auto known = names.find(domain);
    return (known != names.end() && known->second.contains(name)) || (hasGroups(domain) && spaceOf(domain).knows(name));
}

std::string_view Cluster::nearest(Domain domain, std::string_view name) const
{
    const std::scoped_lock lock(m_mutex);
    const auto [found, isNew] = m_nearest.try_emplace({domain, std::string(name)});
    if (isNew)
        found->second = nearestWord(name, namesOf(domain));
    return found->second;
}

ClusterPointer noCluster()
{
    static const ClusterPointer empty = [] {
        const auto cluster = std::make_shared<Cluster>();
        cluster->hosts.treatAsHosts({});
        return cluster;
    }();
    return empty;
}

} // namespace lsb
