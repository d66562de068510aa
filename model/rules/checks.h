#pragma once

#include "model/rules/findings.h"

namespace lsb {

/// Applies every rule, in the order in which they build on each other.
void applyRules(Snapshot &snapshot, Findings &findings);

void checkLines(const Snapshot &snapshot, Findings &findings);
/// Checks a value by its kind alone, and sets its state.
void checkValue(const Entry &entry, Value &value, Findings &findings);
/// What a key of this kind takes, as an untranslated phrase.
const char *expectedAmount(ValueKind kind);
/// What is wrong with one word of a list of names, whatever the cluster holds.
std::optional<Rule> faultOfName(const KeySpec &spec, const ListedName &listed);
void checkPoolValue(const Value &value, Findings &findings);
/// The rules that all sections share.
void checkEntries(const Snapshot &snapshot, Findings &findings);
/// Also marks the limits that LSF ignores.
void checkLimits(Snapshot &snapshot, Findings &findings);
void checkUnreachableLimits(const Snapshot &snapshot, Findings &findings);
/// The rules that need the rest of the configuration.
void checkAgainstCluster(const Snapshot &snapshot, Findings &findings);
void checkPools(const Snapshot &snapshot, Findings &findings);
void checkReservations(const Snapshot &snapshot, Findings &findings);
void checkPowerPolicies(const Snapshot &snapshot, Findings &findings);

} // namespace lsb
