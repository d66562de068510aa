#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// Why some of the file's names are missing. Empty if it was read whole.
QString describeGap(const Cluster::File &file);
/// Says that edits have no effect, if LSF reads a copy that bconf has made. Otherwise empty.
QString liveCopyNotice(const Cluster &cluster);

/// A sentence for each gap in the files that bears on every answer.
QStringList caveatsOf(const Snapshot &snapshot);

} // namespace lsb
