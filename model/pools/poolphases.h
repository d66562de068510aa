#pragma once

#include "model/limits/clusterweek.h"
#include "model/meaning/meaning.h"

namespace lsb {

/// The parts of the week within which no pool changes. Pools pass hosts on to each other, so they share these.
struct PoolPhases {
    /// Each takes a count of all pools.
    static constexpr std::size_t most = 20;

    std::vector<WeekSet> all;
    /// False if there are more than `most`, and the rest were left out.
    bool isComplete = true;
    /// They are others in another zone or season.
    bool isZoned = false;

    static PoolPhases of(const std::vector<const Meaning *> &versions, const ClusterWeek &week);
};

/// Whether LSF reads and heeds the entry then.
bool holdsAt(const Entry &entry, const Moment &moment);
/// The last value of the key that LSF reads then, or null.
const Value *valueAt(const Entry &entry, Key key, const Moment &moment);

} // namespace lsb
