#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

struct AnalysisRequest {
    SourceRequest source;
    int revision = 0;
    ClusterPointer cluster = noCluster();
};

/// Sections and rows without the rules, for the cluster's other files.
std::shared_ptr<Snapshot> readStructure(const SourceRequest &source);

/// Reads the includes, parses and applies every rule. Safe to call on any thread.
std::shared_ptr<Snapshot> analyse(const AnalysisRequest &request);

/// One replacement that has been made in a file.
struct Shift {
    QString identity;
    int at;
    int removed;
    int inserted;
};

/// Gives the entries of `next` the ids that they had in `previous`, before these replacements.
void carryIds(const Snapshot &previous, const std::vector<Shift> &shifts, Snapshot &next);

} // namespace lsb
