#pragma once

#include "model/edit/take/sides.h"
#include "model/edit/text/plan.h"

namespace lsb {

// The steps that take entries in our own layout. Each does what it can, and leaves the rest to the next.

/// Sets the values that differ, where both versions have them at the same times. Nothing if they do not. The keys in
/// `spared` stay as they are.
std::optional<Plan> takeValuesOf(const EntryPair &pair, const Snapshot &ours,
                                 const std::set<const KeySpec *> &spared = {});
/// The same for all open entries.
Plan takeValues(const Sides &sides);
/// Gives the entries that say the same their end dates and the marks of their grants.
Plan takeMarks(const Sides &sides);

} // namespace lsb
