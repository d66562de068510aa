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
/// What no user, host, queue or application has in its name.
bool hasStrayPunctuation(std::string_view name);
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
