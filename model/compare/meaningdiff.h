#pragma once

#include "model/compare/listchange.h"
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
    /// Nothing if it holds all week, and empty if it holds only in another zone or season.
    std::optional<WeekSet> during;
    /// Null for a key that is not known.
    const KeySpec *spec = nullptr;
    /// False if one of the two values is faulty, or a placeholder.
    bool isUnderstood = true;
    /// For a directive: it leaves open where its #if block ends.
    bool breaksBlock = false;

    /// For a line that was not understood: the old one, or else the new.
    std::string code() const { return before.value_or(after.value_or("")).toStdString(); }
    /// For a key that takes names, or pairs.
    ListChange list() const;
    std::vector<PairChange> pairs() const;
    /// As in JSON.
    QString kindId() const;
};

/// One entry in two versions. It may be written once for each branch, and one version may lack it.
struct EntryPair {
    Versions<std::vector<const Entry *>> entries = {};
    std::vector<MeaningChange> changes = {};
    /// Not even the spelling of a value differs.
    bool isWrittenAlike = false;

    bool isInBoth() const { return !entries.before.empty() && !entries.after.empty(); }
    /// The new one, unless the entry is gone.
    Version shownVersion() const { return entries.after.empty() ? Version::Before : Version::After; }
    const Entry &shown() const { return *entries[shownVersion()].front(); }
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

    /// Null if the pools keep their order.
    const MeaningChange *poolOrder() const;
};

/// All changes of a MeaningDiff.
std::vector<MeaningChange> compareMeaning(const Snapshot &before, const Snapshot &after, int clusterOffset);

/// Of any two entries, whatever their names.
std::vector<MeaningChange> changesOf(const EntryPair &pair, const Snapshot &before, const Snapshot &after,
                                     int clusterOffset);

} // namespace lsb
