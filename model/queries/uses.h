#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// "chip: ada, ben and 3 more". Empty if the name is no known group.
QString describeGroup(const Snapshot &snapshot, Domain domain, std::string_view name);

struct Use {
    const Entry *entry;
    const Value *value;
    /// The name itself, or the group that holds it.
    std::string_view written;
    bool throughGroup;

    /// With the mark of an exclusion, if it has one.
    std::string_view marked() const;
};

/// In all files and branches, in reading order.
std::vector<Use> usesOf(const Snapshot &snapshot, std::string_view name);

} // namespace lsb
