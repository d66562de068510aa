#include "model/rules/analysis.h"

#include "model/base/parallel.h"
#include "model/rules/checks.h"

namespace lsb {

namespace {

void checkEachEntry(const Meaning &meaning, Findings &findings)
{
    checkLines(meaning, findings);
    reportFaults(meaning, findings);
    reportOmissions(meaning, findings);
    checkValues(meaning, findings);
    checkEntries(meaning, findings);
    checkLimits(meaning, findings);
    checkPools(meaning, findings);
    checkReservations(meaning, findings);
    checkPowerPolicies(meaning, findings);
    checkAgainstCluster(meaning, findings);
}

void compareCaps(const Meaning &meaning, Findings &findings)
{
    const LimitCaps caps(meaning);
    checkUnreachableLimits(caps, findings);
    checkOtherCaps(meaning, caps, findings);
}

void finish(const AnalysisRequest &request, Snapshot &snapshot)
{
    snapshot.revision = request.revision;
    snapshot.cluster = request.cluster;
    if (!snapshot.refusal.isEmpty())
        return assignIds(snapshot, request.previous.get(), request.shifts);
    interpret(snapshot);
    Findings findings(snapshot);
    findings.addInParallel([&](Findings &own) { compareCaps(snapshot, own); },
                           [&](Findings &own) {
                               // No rule reads an id.
                               assignIds(snapshot, request.previous.get(), request.shifts);
                               checkEachEntry(snapshot, own);
                               checkTerms(snapshot, request.today, own);
                           });
    std::move(findings).publish(snapshot);
}

} // namespace

SnapshotPointer analyse(const AnalysisRequest &request)
{
    const auto snapshot = std::make_shared<Snapshot>();
    readStructure(request.source, *snapshot);
    finish(request, *snapshot);
    return snapshot;
}

SnapshotPointer analyseWithNewCluster(AnalysisRequest &request, const ClusterChoice &choice)
{
    const auto snapshot = std::make_shared<Snapshot>();
    inParallel([&] { request.cluster = loadCluster(request.source.path, choice, request.source.mappings); },
               [&] { readStructure(request.source, *snapshot); });
    finish(request, *snapshot);
    return snapshot;
}

} // namespace lsb
