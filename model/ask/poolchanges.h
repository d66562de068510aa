#pragma once

#include "model/ask/impact.h"

namespace lsb {

/// How a pool's size, shares and hosts differ between two versions. Each sentence says when, unless that is always.
struct PoolChange {
    QStringList counts;
    QStringList movedHosts;
    std::vector<Effect::Amount> amounts;
};

struct PoolChanges {
    /// Only those that differ.
    std::map<const EntryPair *, PoolChange> byPool;
    bool movesHosts = false;
    /// Each pool's hosts are known, at all times.
    bool isCertain = true;
    /// False if some times of the week were left out.
    bool isComplete = true;

    /// Counts the pools of both versions in each part of the week that their #if blocks tell apart.
    static PoolChanges of(const Impact &impact, const Impact::Options &options);
};

} // namespace lsb
