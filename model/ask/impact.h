#pragma once

#include "model/ask/effect.h"
#include "model/compare/meaningdiff.h"
#include "model/limits/ceilingtable.h"
#include "model/pools/hostreport.h"
#include "model/use/usage.h"

namespace lsb {

/// Two versions of a configuration, and the effect of each change between them.
class Impact
{
public:
    struct Options {
        /// Tells the pools' hosts better than the cluster's files do.
        HostReport hosts = {};
        Budget budget = {};
        /// Is told how many of how many changes are done.
        std::function<void(int, int)> progress = {};
        /// For who would be over a new amount at once. It must be of the new version. May be null.
        UsagePointer usage = {};
        /// Leaves out the caps of all entries but this one of the new version.
        EntryId only = 0;
    };

    Impact(SnapshotPointer before, SnapshotPointer after, ClusterWeek week);

    /// 0 is the old version, and 1 the new.
    const Snapshot &snapshot(int side) const { return *m_snapshots[side]; }
    const LimitModel &limits(int side) const { return side == 0 ? m_before : m_after; }
    bool clustersDiffer() const { return snapshot(0).cluster->digest != snapshot(1).cluster->digest; }
    const ClusterWeek &week() const { return m_week; }
    const MeaningDiff &diff() const { return m_diff; }
    /// Those whose MXJ is ! in just one version, so that nothing tells which gives them more slots.
    const Names &hostsOfUnknownSize() const { return m_hostsOfUnknownSize; }
    /// Null for an entry of neither version.
    const EntryPair *pairOf(const Entry *entry) const;
    /// An effect that tells only which entry it is about, and what has changed in its text.
    Effect blankEffectOf(const EntryPair &pair) const;

    /// The worst first. They are incomplete if the work was stopped.
    std::vector<Effect> effects(const Options &options) const;
    std::vector<Effect> effects() const;

private:
    std::array<SnapshotPointer, 2> m_snapshots;
    ClusterWeek m_week;
    std::shared_ptr<NameTable> m_names;
    LimitModel m_before;
    LimitModel m_after;
    MeaningDiff m_diff;
    Names m_hostsOfUnknownSize;
    /// For each version, by the entry's index.
    std::array<std::vector<const EntryPair *>, 2> m_pairs;
};

/// The parts of Impact::effects(): those of caps in any file, those of the other sections, and what cannot be judged in
/// the other files.
std::vector<Effect> capEffectsOf(const Impact &impact, const Impact::Options &options);
std::vector<Effect> sectionEffectsOf(const Impact &impact, const Impact::Options &options);
std::vector<Effect> fileEffectsOf(const Impact &impact, const std::vector<Effect> &ofCaps);

} // namespace lsb
