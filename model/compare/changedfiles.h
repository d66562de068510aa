#pragma once

#include "model/compare/versions.h"
#include "model/meaning/meaning.h"

namespace lsb {

/// The index of the same file in the other version, which may lie in another folder. -1 if that lacks it.
int counterpartOf(const Structure &own, int file, const Structure &other);
/// The same for one of the cluster's files. Null unless both were read as text.
const Cluster::File *counterpartOf(const Cluster::File &file, const Cluster &other);

struct ChangedFile {
    /// In the new version.
    QString path;
    Versions<QByteArray> bytes;
    bool isOfCluster = false;
};

/// Those of the new version whose bytes differ. A file of the cluster counts only if both versions have it.
std::vector<ChangedFile> changedFilesOf(const Meaning &before, const Meaning &after);

} // namespace lsb
