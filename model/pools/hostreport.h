#pragma once

#include "model/cluster/cluster.h"

namespace lsb {

/// Saved output of bhosts -w -X, of lshosts -w, or of both. A later table takes the place of an earlier one of its
/// kind.
struct HostReport {
    struct State {
        std::string name;
        /// Whether a pool can hold it.
        bool available;
        /// -1 where MAX is a dash.
        int slotCount;
    };

    struct Hardware {
        std::string name;
        std::string type;
        std::string model;
        std::optional<std::int64_t> cpus;
        std::optional<std::int64_t> kilobytes;
        bool isServer;
        std::string resources;
    };

    std::vector<State> states;
    std::vector<Hardware> hardware;
    /// Names the fault if the text is not such output. The lists are empty then.
    QString error;

    bool isEmpty() const { return states.empty() && hardware.empty(); }
    /// The cluster tells a condensed group from a host.
    static HostReport parse(std::string_view text, const Cluster &cluster = *noCluster());
};

/// For 875M or 30.7G. A plain number is in the given unit.
std::optional<std::int64_t> kilobytesIn(std::string_view text, MemoryUnit unit);

} // namespace lsb
