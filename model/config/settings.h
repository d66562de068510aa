#pragma once

#include "model/limits/clusterweek.h"
#include "model/meaning/meaning.h"

namespace lsb {

/// The values of one entry that hold together. Each typed value is made from these, by its `of()`.
struct Settings {
    SectionKind kind;
    std::vector<const Value *> values = {};

    /// The last value of the key, or null.
    const Value *find(const KeySpec *key) const;
    const Value *find(Key key) const { return find(findKey(kind, key)); }
    /// Empty if the key is not set.
    std::string_view text(Key key) const;
};

/// What an entry says for some minutes of the week.
template <typename Typed>
struct Timed {
    const Entry *entry;
    Typed value;
    WeekSet during;
};

/// One for each part of the week in which LSF heeds the entry, and the same of its lines are in force.
std::vector<Timed<Settings>> settingsOf(const Entry &entry, const ClusterWeek &week);

/// All entries of the type's section, in reading order. They point into the meaning.
template <typename Typed>
std::vector<Timed<Typed>> weekOf(const Meaning &meaning, const ClusterWeek &week)
{
    std::vector<Timed<Typed>> all;
    for (const Entry &entry : meaning.liveEntries(Typed::section)) {
        for (const Timed<Settings> &settings : settingsOf(entry, week))
            all.push_back({&entry, Typed::of(settings.value), settings.during});
    }
    return all;
}

} // namespace lsb
