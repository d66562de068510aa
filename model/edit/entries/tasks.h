#pragma once

#include "model/edit/values/valueedits.h"

namespace lsb {

/// A usual reason to add an entry, and what such an entry starts with.
struct Task {
    /// Also what the entry's name begins with.
    std::string_view id;
    const char *untranslatedLabel;
    /// One line that says what it does.
    const char *untranslatedHelp;
    SectionKind kind;
    std::vector<Preset> presets;
    /// What only the user can know.
    std::vector<Key> asked;
    /// Written together with the first answer, since it would hit the whole cluster before that.
    Preset deferred = {};
};

/// Slots for each user come first.
const std::vector<Task> &allTasks();
Plan startTask(const Snapshot &snapshot, const Task &task, const Entry *near);
/// Sets a field of an entry that the task has started.
Plan continueTask(const Snapshot &snapshot, const Entry &entry, const Task &task, const Change &change);
/// The keys without which a new entry is not done. The task may be null.
std::vector<const KeySpec *> keysStillNeeded(const Entry &entry, const Task *task);

} // namespace lsb
