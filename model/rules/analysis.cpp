#include "model/rules/analysis.h"

#include "model/rules/checks.h"

namespace lsb {

namespace {

void applyRules(const Meaning &meaning, Findings &findings)
{
    checkLines(meaning, findings);
    reportFaults(meaning, findings);
    reportOmissions(meaning, findings);
    checkValues(meaning, findings);
    checkEntries(meaning, findings);
    checkLimits(meaning, findings);
    const LimitCaps caps(meaning);
    checkUnreachableLimits(meaning, caps, findings);
    checkOtherCaps(meaning, caps, findings);
    checkPools(meaning, findings);
    checkReservations(meaning, findings);
    checkPowerPolicies(meaning, findings);
    checkAgainstCluster(meaning, findings);
}

} // namespace

SnapshotPointer analyse(const AnalysisRequest &request)
{
    const auto snapshot = std::make_shared<Snapshot>();
    snapshot->revision = request.revision;
    snapshot->cluster = request.cluster;
    readStructure(request.source, *snapshot);
    assignIds(*snapshot, request.previous.get(), request.shifts);
    if (!snapshot->refusal.isEmpty())
        return snapshot;
    interpret(*snapshot);
    Findings findings(*snapshot);
    applyRules(*snapshot, findings);
    checkTerms(*snapshot, request.today, findings);
    std::move(findings).publish(*snapshot);
    return snapshot;
}

} // namespace lsb
