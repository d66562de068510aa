#pragma once

#include "model/compare/impact.h"

namespace lsb {

/// What tells the owners of caps apart: the entry, or the kind and the name.
struct OwnerKey {
    /// Null for the other files.
    const EntryPair *pair = nullptr;
    Domain kind = Domain::None;
    std::string_view name = {};

    /// A cap that is replaced is told under the limit that replaces it.
    static OwnerKey of(const Impact &impact, const Cap &cap);

    auto operator<=>(const OwnerKey &) const = default;
};

/// The caps of one owner that one version has and the other lacks.
struct ChangedCaps {
    Versions<std::vector<const Cap *>> caps = {};
    /// Some of the owner's caps, changed or not, were not understood.
    bool isPartlyUnread = false;

    std::vector<const Cap *> ofBothVersions() const;
};

/// Each owner with a changed cap, and each limit whose text says something else. Those of the file are in its order.
std::map<OwnerKey, ChangedCaps> changedCapsOf(const Impact &impact);

} // namespace lsb
