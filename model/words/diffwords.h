#pragma once

#include "model/compare/meaningdiff.h"

namespace lsb {

// Changes in the file's own terms, for diff and history.

/// "regress_cap: SLOTS 800 to 1200, Mon 08:00 to Fri 18:00"
QString describe(const MeaningChange &change);
/// Without the entry's title.
QString describeWithinEntry(const MeaningChange &change);
/// Empty if it holds all week.
QString timeOf(const MeaningChange &change);
QString unrecordedText(const QString &path);

} // namespace lsb
