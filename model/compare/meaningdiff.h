#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

struct MeaningChange {
    enum class Kind { Value, Added, Removed, PoolOrder, Ignored, NoLongerIgnored, Directive, Renamed, Unknown };

    Kind kind;
    QString section;
    /// Empty for an entry without a name, which `title` then tells from others.
    QString name;
    QString title;
    /// Only for Kind::Value.
    QString key;
    /// Nothing where there is no such value or entry.
    std::optional<QString> before;
    std::optional<QString> after;
    /// Empty if it holds all week.
    QString when;

    /// "regress_cap: SLOTS 800 to 1200, Mon 08:00 to Fri 18:00"
    QString text() const;
    /// As in JSON.
    QString kindId() const;
};

/// One entry in two versions. It may be written once for each branch, and one version may lack it.
struct EntryPair {
    /// The old ones, and the new ones.
    std::array<std::vector<const Entry *>, 2> entries = {};
    std::vector<MeaningChange> changes = {};
    /// Not even the spelling of a value differs.
    bool isWrittenAlike = false;

    /// The first of the new version or, if it is gone, of the old.
    const Entry &shown() const { return *entries[int(!entries[1].empty())].front(); }
};

/// How two versions differ in meaning. Layout, comments, the order of names and the choice between the two forms do not
/// count.
struct MeaningDiff {
    /// All entries, in the order of the new version, and then those that only the old one had.
    std::vector<EntryPair> pairs;
    /// The order of pools, and lines that were not understood.
    std::vector<MeaningChange> others;

    /// Times are told for a cluster at this UTC offset.
    MeaningDiff(const Snapshot &before, const Snapshot &after, int clusterOffset);
};

/// All changes of a MeaningDiff.
std::vector<MeaningChange> compareMeaning(const Snapshot &before, const Snapshot &after, int clusterOffset);

} // namespace lsb
