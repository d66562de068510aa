#pragma once

#include "model/ask/policy/textpage.h"
#include "model/limits/budget.h"
#include "model/limits/clusterweek.h"
#include "model/rules/snapshot.h"

namespace lsb {

/// The sections that a page can do without.
enum class PolicyTopic { Slots, Groups, Limits, Projects, Guarantees, Reservations, Power };

/// What the cluster's users may do, for them to read: for all or, with a name, for one. It has no comment, no
/// description, no name of a limit, and nothing about any other single user.
TextPage policyPageOf(const SnapshotPointer &snapshot, const std::string &user, const ClusterWeek &week, QDate today,
                      const Budget &budget = {}, const std::set<PolicyTopic> &without = {});

/// Why there can be no page for this name, or empty.
QString objectionToReader(const Snapshot &snapshot, const std::string &user);

} // namespace lsb
