#pragma once

#include "model/config/pools.h"
#include "model/limits/ceilingtable.h"

namespace lsb {

/// What all the shares of one service class come to, in a resource that limits cap.
struct Guarantee {
    /// Its share of one pool.
    struct Part {
        Subject subject;
        Pair share;
        qint64 units;
        /// How much of the resource one unit is.
        qint64 each;
    };

    std::string_view serviceClass;
    std::string_view resource;
    qint64 amount = 0;
    WeekSet during = WeekSet::wholeWeek();
    /// In the order of the pools.
    std::vector<Part> parts = {};
};

/// What one unit of a pool is in such a resource: its name, and how much of it. No name for whole hosts, which no limit
/// counts.
std::pair<std::string_view, qint64> resourceOfUnit(const PoolType &type);

/// Of the shares that are numbers, or percentages of a size that the cluster's files tell for sure.
std::vector<Guarantee> certainGuaranteesOf(const Pools &pools);

/// The least that the owners of a guarantee can use, where that is less than it.
struct Shortfall {
    qint64 usable;
    std::vector<const Cap *> by;
    WeekSet during;
};

/// A guarantee of which its owners can use only a part.
struct UnusableGuarantee {
    Guarantee guarantee;
    qint64 usable;
};

/// For questions about shortfalls.
Ceilings ownersCeilings(const LimitModel &limits, const ClusterWeek &week, Budget budget);
/// Nothing unless it is proved.
std::optional<Shortfall> shortfallOf(Ceilings &ownersCeilings, const Guarantee &guarantee);

} // namespace lsb
