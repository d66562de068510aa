#pragma once

#include "model/edit/batch/batch.h"

namespace lsb {

/// The fixes that have no alternative, for the findings of these rules. Without a rule, only those that cannot change
/// what the author meant. Fixes that stand in each other's way are left to the batch's sequel.
Batch fixAll(const Snapshot &snapshot, const QStringList &ruleIds);
QStringList allRuleIds();

} // namespace lsb
