#pragma once

#include "model/compare/facts.h"
#include "model/compare/impact.h"

namespace lsb {

/// How the pools' sizes, shares, hosts and lending differ between two versions.
struct PoolFacts {
    /// Only those that differ. Hosts that go from one pool to another are a fact of both.
    std::map<const EntryPair *, Facts> byPool;
    /// The pools whose hosts are not known for sure, at some time.
    std::set<const EntryPair *> uncounted;
    bool movesHosts = false;
    /// Each pool's hosts are known, at all times.
    bool isCertain = true;
    /// False if some times of the week were left out.
    bool isComplete = true;

    /// Counts the pools of both versions in each part of the week that their #if blocks tell apart.
    static PoolFacts of(const Impact &impact, const Impact::Options &options);
};

} // namespace lsb
