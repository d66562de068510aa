#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// Pasted output of bhosts -w.
struct HostReport {
    struct Host {
        std::string name;
        bool available;
        /// -1 where MAX is a dash.
        int slotCount;
    };

    std::vector<Host> hosts;
    /// Names the fault if the text is not such output.
    QString error;

    static HostReport parse(std::string_view text);
};

/// A pool's size as far as the cluster's files or a report tell it.
struct CountedSize {
    /// Nothing if no host of the pool tells its slots.
    std::optional<qint64> size;
    int hosts = 0;
    int hostsWithoutSlots = 0;
    bool fromReport = false;
    bool hasSelection = false;
    /// An earlier pool may or may not take some of its hosts.
    bool dependsOnEarlier = false;
    bool hasUnknownMembers = false;
    bool needsMemory = false;

    /// Where the size came from, and what could not be worked out.
    QString explanation() const;
};

/// Gives each host to the first pool that accepts it. Empty if no host is known.
std::unordered_map<EntryId, CountedSize> countPools(const Snapshot &snapshot, const HostReport &report);

} // namespace lsb
