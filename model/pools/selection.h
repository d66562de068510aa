#pragma once

#include "model/cluster/cluster.h"

namespace lsb {

/// What is known of one host, from the cluster's files and from reports.
struct HostFacts : Cluster::Host {
    std::optional<std::int64_t> cpus = {};
    std::optional<std::int64_t> kilobytes = {};
};

struct SelectionContext {
    /// The resources that a host lacks if its list does not name them.
    std::set<std::string, std::less<>> booleans;
    MemoryUnit unit;
};

/// Whether a RES_SELECT accepts the host. Unknown where an attribute is, and for syntax beyond comparisons, !, && and
/// ||.
Applies selects(std::string_view selection, std::string_view name, const HostFacts &host,
                const SelectionContext &context);

} // namespace lsb
