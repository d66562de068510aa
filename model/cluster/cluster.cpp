#include "model/cluster/cluster.h"

namespace lsb {

namespace {

/// The name in capitals, and that without each of its letters. Two names one edit apart have one of these in common.
std::vector<std::string> shortenings(std::string_view name)
{
    constexpr std::size_t longestName = 100;
    std::vector<std::string> all{upperCased(name)};
    for (std::size_t position = 0; position < name.size() && name.size() <= longestName; ++position)
        all.push_back(std::string(all.front()).erase(position, 1));
    return all;
}

std::string withoutDigits(std::string_view name)
{
    std::string letters = upperCased(name);
    std::erase_if(letters, isDigit);
    return letters;
}

std::string_view guess(const Cluster &cluster, Domain domain, std::string_view name)
{
    const std::vector<std::string_view> known = cluster.namesOf(domain);
    // A name that was cut short is nearer to its only completion than to any other. But any word can be a user.
    const auto completes = [&](std::string_view whole) { return domain != Domain::User && whole.starts_with(name); };
    const std::string_view nearest = std::ranges::count_if(known, completes) == 1
                                         ? *std::ranges::find_if(known, completes)
                                         : nearestWord(name, known);
    // A host with another number is another host, and no spelling of this one.
    return domain == Domain::Host && withoutDigits(nearest) == withoutDigits(name) ? std::string_view() : nearest;
}

} // namespace

std::vector<std::string_view> Cluster::namesOf(Domain domain) const
{
    std::vector<std::string_view> all;
    if (const auto known = names.find(domain); known != names.end())
        all.assign(known->second.begin(), known->second.end());
    if (domain == Domain::Resource)
        all.insert(all.end(), gpuResources.begin(), gpuResources.end());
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
        found->second = domain == Domain::User ? groupOneEditFrom(name) : guess(*this, domain, name);
    return found->second;
}

std::string_view Cluster::groupOneEditFrom(std::string_view name) const
{
    constexpr std::size_t shortestGroup = 4;
    if (!m_groupsByShortening) {
        m_groupsByShortening.emplace();
        for (const NameSpace::Group &group : users.groups()) {
            for (const std::string &key :
                 group.name.size() < shortestGroup ? std::vector<std::string>() : shortenings(group.name))
                m_groupsByShortening->emplace_back(std::hash<std::string>()(key), &group);
        }
        std::ranges::sort(*m_groupsByShortening);
    }
    const NameSpace::Group *first = nullptr;
    for (const std::string &key : shortenings(name)) {
        for (const auto &[hash, group] :
             std::ranges::equal_range(*m_groupsByShortening, std::hash<std::string>()(key), {}, &Shortening::first)) {
            if ((!first || group < first) && editDistance(name, group->name, 1) <= 1)
                first = group;
        }
    }
    return first ? std::string_view(first->name) : std::string_view();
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

const Cluster::File *Cluster::fileWith(const QString &identity) const
{
    const auto file = std::ranges::find(files, identity, &File::identity);
    return identity.isEmpty() || file == files.end() ? nullptr : &*file;
}

QStringList Cluster::paths() const
{
    QStringList all;
    for (const File &file : files) {
        if (!file.identity.isEmpty())
            all << file.path;
    }
    return all;
}

} // namespace lsb
