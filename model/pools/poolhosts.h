#pragma once

#include "model/pools/hostreport.h"
#include "model/pools/poolphases.h"

namespace lsb {

/// A pool's size as far as the cluster's files or a report tell it.
struct CountedSize {
    /// Nothing if no host of the pool tells its slots.
    std::optional<qint64> size;
    int hosts = 0;
    int hostsWithoutSlots = 0;
    bool fromReport = false;
    /// RES_SELECT could not be evaluated for some of its hosts, which are counted.
    bool hasOpenSelection = false;
    /// An earlier pool may or may not take some of its hosts.
    bool dependsOnEarlier = false;
    bool hasUnknownMembers = false;
    /// Its hosts or its type depend on the time. Those that are written first are counted.
    bool variesByTime = false;
    bool needsMemory = false;

    /// By the hosts' ids.
    QBitArray members;
    QBitArray lostToEarlier;
    QBitArray inNoPool;
    std::shared_ptr<const QStringList> names;

    bool isCertain() const;
    /// A line each for its hosts, those that earlier pools take, and those in no pool.
    QStringList hostLists() const;
    /// Where the size came from, and what could not be worked out.
    QString explanation() const;
};

/// Gives each host to the first pool that accepts it. Empty if no host is known. Without a moment, what depends on
/// the time is uncertain.
std::unordered_map<const Entry *, CountedSize> countPools(const Meaning &meaning, const HostReport &report,
                                                          const std::optional<Moment> &moment);

} // namespace lsb
