#pragma once

#include "model/rules/analysis.h"

#include <QSet>

namespace lsb {

/// The state that files are compared with, read with its own includes and cluster files.
struct Baseline {
    /// Null if there is an error.
    SnapshotPointer snapshot;
    QString error = {};
    /// The error is that the revision has the file in a state that cannot be read.
    bool isIllegible = false;
    /// The files that could not be taken from the revision, so that a change in them cannot show. By identity.
    QSet<QString> unrecorded = {};
    /// What else bears on the comparison, as sentences.
    QStringList caveats = {};

    /// These take the path, the mappings and the date from the request for the present state.
    static Baseline saved(const AnalysisRequest &present);
    /// What the revision lacks of the `present` files, or of the file itself, counts as empty.
    static Baseline atRevision(AnalysisRequest request, const Snapshot &present, ClusterChoice choice,
                               const QString &revision);
    /// A copy without any cluster files around it gets those of the present state.
    static Baseline inFile(AnalysisRequest request, const Snapshot &present, const ClusterChoice &choice,
                           const QString &path, const FileContent &content);

    /// Sorted.
    QStringList unrecordedPaths() const;
};

} // namespace lsb
