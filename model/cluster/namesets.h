#pragma once
#include "model/cluster/cluster.h"

#include <functional>

namespace lsb {

// What can be proved about the members of name lists, with as much of the cluster's groups as was read.

struct Member {
    std::string name;
    /// The word of the list that brings it in.
    std::string_view written;
};

/// The names that the list holds for sure, with known groups replaced by their members. "all" is among them
/// only if nothing is excluded.
std::vector<Member> certainMembers(const Cluster &cluster, Domain domain, std::string_view list);
/// The same one by one, for as long as `visit` returns true.
void visitCertainMembers(const Cluster &cluster, Domain domain, std::string_view list,
                         const std::function<bool(const Member &)> &visit);

/// Whether the list names "all", or a group that does.
bool reachesAll(const Cluster &cluster, Domain domain, std::string_view list);
/// Whether the name stands for one user, host or queue, and not for a group.
bool isSingle(const Cluster &cluster, Domain domain, std::string_view name);
/// The name itself, and the groups that are known to list it.
std::vector<std::string_view> namesHolding(const Cluster &cluster, Domain domain, std::string_view name);
/// Whether everything in `inner` is in `outer` for sure. Both are sorted by their text.
bool covers(const Cluster &cluster, Domain domain, std::span<const ListedName> outer,
            std::span<const ListedName> inner);
} // namespace lsb
