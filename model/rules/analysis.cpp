#include "model/rules/analysis.h"

#include "model/base/parallel.h"
#include "model/rules/checks.h"

namespace lsb {

namespace {

void checkAllButCaps(const Meaning &meaning, Findings &findings)
{
    checkLines(meaning, findings);
    reportFaults(meaning, findings);
    reportIgnoredParts(meaning, findings);
    checkValues(meaning, findings);
    checkEntries(meaning, findings);
    checkLimits(meaning, findings);
    checkPools(meaning, findings);
    checkReservations(meaning, findings);
    checkPowerPolicies(meaning, findings);
    checkAgainstCluster(meaning, findings);
}

void finish(const AnalysisRequest &request, Snapshot &snapshot)
{
    snapshot.revision = request.revision;
    snapshot.unfinished = request.unfinished;
    snapshot.cluster = request.cluster;
    const auto identify = [&] { assignIds(snapshot, request.previous.get(), request.shifts); };
    if (!snapshot.refusal.isEmpty())
        return identify();
    inParallel(snapshot.entries.size(), identify, [&] { interpret(snapshot); });
    Findings findings(snapshot);
    // The caps take about as long as all the rest.
    const auto checkRest = [&](const Meaning &meaning, Findings &own) {
        checkAllButCaps(meaning, own);
        snapshot.headings = headingsOf(meaning);
    };
    const Budget budget(request.stop, request.ceilingSteps);
    findings.addInParallel(checkRest, [&](const Meaning &, Findings &own) {
        checkCaps(snapshot.pools, request.previous.get(), budget, own);
    });
    snapshot.isCutShort = budget.spent() > 0 && budget.isUsedUp();
    checkEndDates(snapshot, request.today, findings);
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

SnapshotPointer analyseMeaning(const SourceRequest &source, ClusterPointer cluster)
{
    const auto snapshot = std::make_shared<Snapshot>();
    readStructure(source, *snapshot);
    snapshot->cluster = std::move(cluster);
    if (snapshot->refusal.isEmpty())
        interpret(*snapshot);
    return snapshot;
}

SnapshotPointer analyseWithNewCluster(AnalysisRequest &request, const ClusterChoice &choice)
{
    const auto snapshot = std::make_shared<Snapshot>();
    inParallel(
        [&] {
            request.cluster = loadCluster(request.source.path, choice, request.source.mappings,
                                          EditedFiles(request.source.openFiles));
        },
        [&] { readStructure(request.source, *snapshot); });
    finish(request, *snapshot);
    return snapshot;
}

} // namespace lsb
