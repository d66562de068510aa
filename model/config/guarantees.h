#pragma once

#include "model/limits/ceilingtable.h"
#include "model/pools/poolhosts.h"
#include "parser/values.h"

namespace lsb {

/// What one share of a pool comes to, in the resource that limits would cap.
struct Guarantee {
    Subject subject;
    Pair share;
    /// Empty for whole hosts, which no limit counts.
    std::string_view resource;
    qint64 amount;
    WeekSet during = WeekSet::wholeWeek();
};

/// What one unit of a pool is in such a resource: its name, and how much of it.
std::pair<std::string_view, qint64> resourceOfUnit(const PoolType &type);

/// The shares that are numbers, or percentages of a size that the cluster's files tell for sure.
std::vector<Guarantee> certainGuaranteesOf(const Meaning &meaning);

/// The least that the owners of a guarantee can use, where that is less than it.
struct Shortfall {
    qint64 usable;
    std::vector<const Cap *> by;
    WeekSet during;
};

/// For questions about shortfalls.
Ceilings ownersCeilings(const LimitModel &limits, const ClusterWeek &week, Budget budget);
/// Nothing unless it is proved.
std::optional<Shortfall> shortfallOf(Ceilings &ownersCeilings, const Guarantee &guarantee);

} // namespace lsb
