#pragma once

#include "model/compare/meaningdiff.h"
#include "model/limits/budget.h"
#include "model/limits/clusterweek.h"
#include "model/limits/limitmodel.h"
#include "model/pools/hostreport.h"

namespace lsb {

/// Two versions of a configuration, with their entries paired and their names shared. A Judgement says what differs.
class Impact
{
public:
    struct Options {
        /// Tells the pools' hosts better than the cluster's files do.
        HostReport hosts = {};
        Budget budget = {};
        /// Is told how many of how many changes are done.
        std::function<void(int, int)> progress = {};
        /// Leaves out the caps of all entries but this one of the new version.
        EntryId only = 0;
        /// The files of which the old version is not known.
        QStringList unrecorded = {};
    };

    Impact(SnapshotPointer before, SnapshotPointer after, ClusterWeek week);

    const Snapshot &snapshot(Version version) const { return *m_snapshots[version]; }
    const Cluster &cluster(Version version) const { return *snapshot(version).cluster; }
    const LimitModel &limits(Version version) const { return version == Version::Before ? m_before : m_after; }
    NameTable &names() const { return *m_names; }
    /// Whom a list holds in one version. The text must live as long as the Impact.
    const Names &membersOf(Version version, Domain kind, std::string_view list) const;
    bool clustersDiffer() const { return cluster(Version::Before).digest != cluster(Version::After).digest; }
    /// Whether just one of the versions has all of lsb.users, or of lsb.hosts. In the other, any name may be a group.
    bool knowsGroupsOnce(Domain kind) const;
    const ClusterWeek &week() const { return m_week; }
    const MeaningDiff &diff() const { return m_diff; }
    /// The hosts that run no jobs, if the version's files list all that do.
    const Names &absentHosts(Version version) const { return m_absentHosts[version]; }
    /// Without the hosts that are absent in the version, and the names of groups that it lacks. Names without number
    /// stay.
    Names present(Version version, Domain kind, const Names &names) const;
    /// Those whose MXJ is ! in just one version, so that nothing tells which gives them more slots.
    const Names &hostsOfUnknownSize() const { return m_hostsOfUnknownSize; }
    /// Whether a host of both versions differs in something that a RES_SELECT can ask about.
    bool attributesDiffer(std::string_view host) const;
    /// Null for an entry of neither version.
    const EntryPair *pairOf(const Entry *entry) const;
    /// The version that holds `pair.shown()`.
    const Snapshot &snapshotOf(const EntryPair &pair) const { return snapshot(pair.shownVersion()); }

private:
    Versions<SnapshotPointer> m_snapshots;
    ClusterWeek m_week;
    std::shared_ptr<NameTable> m_names;
    LimitModel m_before;
    LimitModel m_after;
    MeaningDiff m_diff;
    Versions<Names> m_absentHosts;
    Names m_hostsOfUnknownSize;
    /// By the entry's index.
    Versions<std::vector<const EntryPair *>> m_pairs;
};

} // namespace lsb
