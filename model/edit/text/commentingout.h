#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

/// The entry stays one, so that it can be found and switched on again.
Plan commentOut(const Snapshot &snapshot, const Entry &entry);
/// The entry must be commented out. A row gains the columns that its table has gained since.
Plan commentIn(const Snapshot &snapshot, const Entry &entry);
/// Whichever of the two fits.
Plan toggleCommentedOut(const Snapshot &snapshot, const Entry &entry);

} // namespace lsb
