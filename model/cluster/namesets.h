#pragma once

#include "model/snapshot/snapshot.h"

namespace lsb {

// What can be proved about the members of name lists.

struct Member {
    std::string name;
    /// The word of the list that brings it in.
    std::string_view written;
};

/// The names that the list holds for sure. "all" is among them only if nothing is excluded.
std::vector<Member> certainMembers(const Snapshot &snapshot, Domain domain, std::string_view list);
/// Whether the list names "all".
bool reachesAll(const Snapshot &snapshot, Domain domain, std::string_view list);
/// Whether the name stands for one user, host or queue, and not for a group.
bool isSingle(const Snapshot &snapshot, Domain domain, std::string_view name);
/// The name itself, and every group that is known to hold it.
std::vector<std::string_view> namesHolding(const Snapshot &snapshot, Domain domain, std::string_view name);
/// Whether everything in `inner` is in `outer` for sure. Both are sorted by their text.
bool covers(const Snapshot &snapshot, Domain domain, const std::vector<ListedName> &outer,
            const std::vector<ListedName> &inner);

} // namespace lsb
