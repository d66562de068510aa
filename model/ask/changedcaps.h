#pragma once

#include "model/ask/impact.h"

namespace lsb {

/// A limit, or a queue, user or host of another file, with those of its caps that one version has and the other lacks.
struct CapOwner {
    /// Null for the other files.
    const EntryPair *pair = nullptr;
    /// The old ones, and the new ones.
    std::array<std::vector<const Cap *>, 2> changed = {};
    /// Some of its caps, changed or not, were not understood.
    bool isPartlyUnread = false;
};

/// What tells the owners apart: the entry, or the kind and the name.
using OwnerKey = std::tuple<const EntryPair *, Domain, std::string_view>;

/// A cap that is replaced is told under the limit that replaces it.
OwnerKey ownerKeyOf(const Impact &impact, const Cap &cap);

/// Each owner with a changed cap, and each limit whose text says something else. Those of the file are in its order.
std::map<OwnerKey, CapOwner> changedCapsOf(const Impact &impact);

} // namespace lsb
