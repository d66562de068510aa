#pragma once

#include "model/history/history.h"

namespace lsb {

using EntryChanges = std::vector<Commit::EntryChange>;

/// One parent of a merge.
struct MergeSide {
    /// What the branch has done since the parents' common ancestor.
    EntryChanges sinceBase;
    /// How the merge differs from it.
    EntryChanges toMerge;
};

/// What a merge has done itself: all in which it differs from a parent, but for what it only took over from another. So
/// a change that it dropped counts, and so does one that no parent had.
EntryChanges ownChangesOfMerge(const std::vector<MergeSide> &sides);

} // namespace lsb
