#pragma once

#include "model/rules/analysis.h"

#include <QSet>

namespace lsb {

/// The state that files are compared with, read with its own includes and cluster files.
struct Baseline {
    /// Null if there is an error.
    SnapshotPointer snapshot;
    QString error = {};
    /// The error is that the revision lacks the file, or has it in a state that cannot be read.
    bool isAbsent = false;
    /// The identities of the files that it has taken from a revision.
    QSet<QString> ownFiles = {};

    /// These take the path, the mappings and the date from the request for the present state.
    static Baseline saved(const AnalysisRequest &present);
    static Baseline atRevision(AnalysisRequest present, const ClusterChoice &choice, const QString &revision);
    /// A copy without any cluster files around it gets those of the present state.
    static Baseline inFile(AnalysisRequest present, const ClusterChoice &choice, const QString &path,
                           const FileReader &read = readFile);

    /// A sentence for each include that both read from the same place, so that a change in it cannot show.
    QStringList sharedIncludes(const Snapshot &present) const;
};

} // namespace lsb
