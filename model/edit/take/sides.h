#pragma once

#include "model/compare/meaningdiff.h"
#include "model/compare/written.h"

namespace lsb {

/// What the comments of an entry say to lsbedit about its end, and about the grants that it is part of.
struct EndMark {
    LineRef line;
    /// Null if it speaks of the whole entry, or of a key that is not set.
    const Value *value;
    /// The comment without its #, and without the layout of a line, which is true of one file alone.
    std::string text;
};

/// From top to bottom.
std::vector<EndMark> endMarksOf(const Snapshot &snapshot, const Entry &entry);
bool haveSameMarks(const EntryPair &pair, const Snapshot &before, const Snapshot &after);
/// Whether LSF ignores an entry is left out, since that can lie with other entries.
bool isOwnChange(const MeaningChange &change);

/// Our version, the one to take from, and the chosen parts in which they still differ.
struct Sides {
    Sides(const Snapshot &ours, const Snapshot &theirs, const Written &written);

    bool areAlike() const { return open.empty() && expectations.empty() && lines.empty() && !differInOrder; }

    const Snapshot &ours;
    const Snapshot &theirs;
    /// Ours is the old version. Here are all entries, chosen or not.
    MeaningDiff diff;
    std::vector<EntryPair> open;
    /// Each is null in one version.
    std::vector<Versions<const Entry *>> expectations;
    std::set<std::string> lines;
    bool differInOrder;
};

} // namespace lsb
