#pragma once

#include "model/edit/batch/batch.h"

namespace lsb {

/// An entry has got other times.
struct Retiming {
    EntryId entry = 0;
    Activity before;
    /// As it stands behind #if.
    std::string condition;
};

/// Nothing unless just one of the entry's schedules has changed.
std::optional<Retiming> retimingOf(const Snapshot &before, const Snapshot &after, EntryId entry);
/// Gives the new times to all that still have the old ones, in whatever spelling.
Batch retimeAlike(const Snapshot &snapshot, const Retiming &retiming);

} // namespace lsb
