#include "model/rules/checks.h"

namespace lsb {

void applyRules(Snapshot &snapshot, Findings &findings)
{
    checkLines(snapshot, findings);
    for (Entry &entry : snapshot.entries) {
        for (Value &value : entry.values)
            checkValue(entry, value, findings);
    }
    checkEntries(snapshot, findings);
    checkLimits(snapshot, findings);
    checkUnreachableLimits(snapshot, findings);
    checkPools(snapshot, findings);
    checkReservations(snapshot, findings);
    checkPowerPolicies(snapshot, findings);
    checkAgainstCluster(snapshot, findings);
}

} // namespace lsb
