#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// Why some of the file's names are missing. Empty if it was read whole.
QString describeGap(const Cluster::File &file);
/// Says that edits have no effect, if LSF reads a copy that bconf has made. Otherwise empty.
QString liveCopyNotice(const Cluster &cluster);
/// For a name that is probably mistyped, as the cluster has groups and no file names it. Else empty.
QString unknownUserNotice(const Snapshot &snapshot, std::string_view name);

} // namespace lsb
