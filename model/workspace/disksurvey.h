#pragma once

#include "model/base/filereader.h"
#include "model/rules/snapshot.h"

namespace lsb {

/// One look at all that the workspace has read. It holds only copies, so it can be made on any thread.
struct DiskSurvey {
    struct File {
        QString path;
        /// What the document took the file to hold when the look began.
        QByteArray saved;
        QString stamp;
        /// Read only if the stamp is new.
        std::optional<FileContent> content = {};
        bool isReadOnly = false;
        QString interruption = {};
    };

    std::vector<File> files;
    SnapshotPointer snapshot;
    ClusterChoice choice;
    std::vector<PathMapping> mappings;

    /// Null unless one of its files has changed.
    ClusterPointer newCluster = {};
    /// An #INCLUDE now leads elsewhere, or can be read.
    bool includesMoved = false;
};

/// Fills in what the disk says. May take as long as a stalled mount does.
DiskSurvey carriedOut(DiskSurvey survey);

} // namespace lsb
