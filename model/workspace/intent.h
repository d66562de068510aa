#pragma once

#include "model/edit/text/plan.h"
#include "model/workspace/editcommand.h"

namespace lsb {

/// A wish to change the file. It names an entry and a key, never offsets, so it can wait for current syntax.
struct Intent {
    /// Of its undo step.
    QString name;
    /// May be called more than once, if the text changes while the gate is at work.
    std::function<Plan(const Snapshot &)> plan;
    Run run = 0;
    /// The user is still typing, so it is dropped if it would need a question.
    bool isTentative = false;
    /// Told the reason in place of IntentQueue::refused(). A tentative intent that is dropped gives none.
    std::function<void(const QString &)> onRefusal = {};

    using EntryPlanner = std::function<Plan(const Snapshot &, const Entry &)>;
    static Intent forEntry(const QString &name, EntryId id, const EntryPlanner &planner);
};

} // namespace lsb
