#include "model/compare/impact.h"

namespace lsb {

namespace {

/// Those whose MXJ is !, which stands for the number of their CPUs.
Names hostsSizedByCpus(const Cluster &cluster, NameTable &names)
{
    const bool isDefault = !cluster.hostFacts.empty() && cluster.hostFacts.front().hasSlotPerCpu;
    std::vector<int> others;
    for (int id = 1; id < std::ssize(cluster.hostFacts); ++id) {
        if (cluster.hostFacts[id].hasSlotPerCpu != isDefault)
            others.push_back(id);
    }
    const Names named = names.membersOf(cluster, Domain::Host, others);
    return isDefault ? Names::all() - named : named;
}

Names absentHostsOf(const LimitModel &limits)
{
    const auto isOfHosts = [](const Cap &cap) { return cap.type == Cap::Type::Absence && cap.jobs[Domain::Host]; };
    const auto absence = std::ranges::find_if(limits.caps(), isOfHosts);
    return absence == limits.caps().end() ? Names() : absence->jobs[Domain::Host]->listed;
}

} // namespace

Impact::Impact(SnapshotPointer before, SnapshotPointer after, ClusterWeek week)
    : m_snapshots{std::move(before), std::move(after)}, m_week(std::move(week)),
      m_names(std::make_shared<NameTable>(std::vector{m_snapshots.before->cluster, m_snapshots.after->cluster})),
      m_before(*m_snapshots.before, m_names), m_after(*m_snapshots.after, m_names),
      m_diff(*m_snapshots.before, *m_snapshots.after, m_week.offsetAt(m_week.origin())),
      m_absentHosts{absentHostsOf(m_before), absentHostsOf(m_after)}
{
    for (const Version version : bothVersions) {
        m_pairs[version].resize(snapshot(version).entries.size());
        for (const EntryPair &pair : m_diff.pairs) {
            for (const Entry *entry : pair.entries[version])
                m_pairs[version][snapshot(version).indexOf(*entry)] = &pair;
        }
    }
    if (!clustersDiffer())
        return;
    const Names old = hostsSizedByCpus(cluster(Version::Before), *m_names);
    const Names fresh = hostsSizedByCpus(cluster(Version::After), *m_names);
    // A host that comes or goes has no slots in the other version.
    m_hostsOfUnknownSize = old.differenceTo(fresh) - absentHosts(Version::Before) - absentHosts(Version::After);
}

const Names &Impact::membersOf(Version version, Domain kind, std::string_view list) const
{
    return m_names->list(cluster(version), kind, list)->listed;
}

Names Impact::present(Version version, Domain kind, const Names &names) const
{
    if (!names.isFinite() || !hasGroups(kind))
        return names;
    QList<int> leftovers;
    for (const int id : names.ids()) {
        const std::string_view name = m_names->nameOf(kind, id);
        if (clustersDiffer() && cluster(otherThan(version)).spaceOf(kind).group(name)
            && cluster(version).spaceOf(kind).isSingle(name))
            leftovers << id;
    }
    return names - Names(leftovers) - (kind == Domain::Host ? absentHosts(version) : Names());
}

bool Impact::knowsGroupsOnce(Domain kind) const
{
    return hasGroups(kind)
           && cluster(Version::Before).spaceOf(kind).groupsComplete
                  != cluster(Version::After).spaceOf(kind).groupsComplete;
}

bool Impact::attributesDiffer(std::string_view host) const
{
    Versions<const Cluster::Host *> facts;
    for (const Version version : bothVersions) {
        const std::size_t id = cluster(version).hosts.idOf(host);
        if (id == NameSpace::stranger || id >= cluster(version).hostFacts.size()
            || !cluster(version).hostFacts[id].runsJobs)
            return false;
        facts[version] = &cluster(version).hostFacts[id];
    }
    return facts.before->type != facts.after->type || facts.before->model != facts.after->model
           || facts.before->resources != facts.after->resources;
}

const EntryPair *Impact::pairOf(const Entry *entry) const
{
    for (const Version version : bothVersions) {
        const std::vector<Entry> &entries = snapshot(version).entries;
        if (!std::less()(entry, entries.data()) && std::less()(entry, entries.data() + entries.size()))
            return m_pairs[version][entry - entries.data()];
    }
    return nullptr;
}

} // namespace lsb
