#pragma once

#include "model/edit/batch/batch.h"
#include "model/workspace/workspace.h"

namespace lsb {

struct BatchRun {
    /// Of the undo step.
    QString name;
    SnapshotPointer snapshot;
    const Batch &batch;
    std::vector<bool> ticked;
    /// For each entry that is changed or added. May be empty.
    std::string note;
    /// On which the changes end. Invalid if they stay.
    QDate lastDay = {};
};

/// Carries out the ticked items with their sequel and their note as one undo step, and waits for it. Returns why
/// nothing was done: empty if the user has declined a question, and nothing if it was done.
std::optional<QString> carryOut(Workspace &workspace, const BatchRun &run);

} // namespace lsb
