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

/// Scripts that read `diff` know a renamed entry as one that is removed and one that is added.
enum class Renames { AsRemovedAndAdded, Recognised };

/// Layout, comments, the order of names and the choice between the two forms do not count.
/// Times are told for a cluster at this UTC offset.
std::vector<MeaningChange> compareMeaning(const Snapshot &before, const Snapshot &after, int clusterOffset,
                                          Renames renames = Renames::AsRemovedAndAdded);

} // namespace lsb
