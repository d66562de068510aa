#pragma once

#include "model/config/pools.h"
#include "model/limits/budget.h"
#include "model/rules/findings.h"
#include "parser/values.h"

#include <QDate>

namespace lsb {

class LimitModel;
struct Snapshot;

// Each of these only reads the meaning, so their order does not matter.

void checkLines(const Meaning &meaning, Findings &findings);
/// Puts into findings what could not be read.
void reportFaults(const Meaning &meaning, Findings &findings);
/// Puts into findings what LSF ignores.
void reportIgnoredParts(const Meaning &meaning, Findings &findings);
/// What can be read, and is probably not meant.
void checkValues(const Meaning &meaning, Findings &findings);
/// The rules that all sections share.
void checkEntries(const Meaning &meaning, Findings &findings);
/// The one rule that depends on the date.
void checkEndDates(const Meaning &meaning, QDate today, Findings &findings);
void checkLimits(const Meaning &meaning, Findings &findings);
/// The rules that hold caps against each other, and against guarantees. Those need ceilings, and are left out without
/// a budget.
void checkCaps(const Pools &pools, const Snapshot *previous, const Budget &budget, Findings &findings);
/// These are never left out, so that each edit is held against them. The previous snapshot may be null.
void checkExpectations(const LimitModel &limits, const Snapshot *previous, const std::stop_token &stop,
                       Findings &findings);
void checkPools(const Meaning &meaning, Findings &findings);
void checkReservations(const Meaning &meaning, Findings &findings);
void checkPowerPolicies(const Meaning &meaning, Findings &findings);
/// The rules that need the rest of the configuration.
void checkAgainstCluster(const Meaning &meaning, Findings &findings);

/// The rule that one word of a list of names breaks, whatever the cluster holds.
std::optional<Rule> ruleAgainstName(const KeySpec &spec, const ListedName &listed);

} // namespace lsb
