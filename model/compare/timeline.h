#pragma once

#include "model/rules/snapshot.h"

#include <map>

namespace lsb {

/// What one entry says over the week, also where it is written once for each branch.
struct Timeline {
    struct Phase {
        /// The same for all spellings of one meaning.
        std::string meaning;
        QString text;
        Activity during;
        bool isUnderstood = true;
    };

    const Entry *entry;
    QString section;
    QString title;
    Activity present = Activity::never();
    Activity ignored = Activity::never();
    std::map<std::string, std::vector<Phase>> keys = {};

    void add(const Entry &part);
    /// Once all parts are added: later values override earlier ones, and those of one meaning become one phase.
    void settle();
    /// With a phase for the time in which the key is not set.
    std::vector<Phase> phasesOf(const std::string &key) const;
    QString summary() const;
    /// The same for two that have the same values, whatever their names.
    std::string content() const;
};

/// By section and name. An entry without a name goes by its consumers, and a repeated one gets a number.
using Timelines = std::map<std::pair<std::string, int>, Timeline>;
/// The first part of that key.
std::string identityOf(const Snapshot &snapshot, const Entry &entry);
/// The same for an entry that has a name.
std::string identityOf(std::string_view section, std::string_view name);
Timelines timelinesOf(const Snapshot &snapshot, std::span<const Entry *const> entries);
Timelines timelinesOf(const Snapshot &snapshot);

} // namespace lsb
