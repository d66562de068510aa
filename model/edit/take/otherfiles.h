#pragma once

#include "model/cluster/cluster.h"
#include "model/compare/written.h"

#include <QHash>

namespace lsb {

struct OtherFilesTaken {
    /// Why nothing can be taken, or empty.
    QString refusal = {};
    /// The new content of those that change, by identity.
    QHash<QString, QByteArray> files = {};
};

/// Gives our cluster's files the chosen records as theirs has them. Only their lines change, and the result is read
/// back.
OtherFilesTaken takeInOtherFiles(const Cluster &ours, const Cluster &theirs, const Written &written);

} // namespace lsb
