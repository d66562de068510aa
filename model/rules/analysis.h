#pragma once

#include "model/cluster/clusterfiles.h"
#include "model/limits/budget.h"
#include "model/rules/snapshot.h"
#include "model/structure/entryids.h"

#include <QDate>

namespace lsb {

struct AnalysisRequest {
    SourceRequest source;
    int revision = 0;
    ClusterPointer cluster = noCluster();
    /// Entries keep the ids that they had in this snapshot, before these replacements. May be null.
    SnapshotPointer previous = {};
    std::vector<Shift> shifts = {};
    /// On the cluster's clocks. Without it, nothing has expired.
    QDate today = {};
    /// An entry that the user has just added and is filling in. What it lacks is no error yet.
    EntryId unfinished = 0;
    /// For the findings that need ceilings. With 0 they are left out.
    std::int64_t ceilingSteps = Budget::forAnalysis;
    /// Ends the work on those.
    std::stop_token stop = {};
};

/// Reads the includes, parses, works out the meaning and applies every rule. Safe to call on any thread.
SnapshotPointer analyse(const AnalysisRequest &request);
/// The same without findings, for what only compares meanings.
SnapshotPointer analyseMeaning(const SourceRequest &source, ClusterPointer cluster);
/// The same, while it loads the cluster into the request, with its open files in place of those on disk.
SnapshotPointer analyseWithNewCluster(AnalysisRequest &request, const ClusterChoice &choice);

} // namespace lsb
