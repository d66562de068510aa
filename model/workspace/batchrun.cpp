#include "model/workspace/batchrun.h"

#include "model/base/tr.h"
#include "model/edit/ends/enddates.h"

namespace lsb {

std::optional<QString> carryOut(Workspace &workspace, const BatchRun &run)
{
    const Run step = newRun();
    QString refusal;
    const auto changes = [&](const std::function<Plan(const Snapshot &)> &plan) {
        const int revision = workspace.snapshot()->revision;
        workspace.submit({.name = run.name, .plan = plan, .run = step, .onRefusal = [&](const QString &reason) {
                              refusal = reason;
                          }});
        workspace.drain();
        return workspace.snapshot()->revision != revision;
    };
    workspace.drain();
    const bool hasBegun = changes([&](const Snapshot &snapshot) {
        if (&snapshot != run.snapshot.get())
            return Plan::refused(Tr::tr("The file has changed in the meantime. Look at the list again."));
        Plan plan = planBatch(snapshot, run.batch, run.ticked);
        if (run.lastDay.isValid())
            plan.aim.ending = Ending::OwnDay;
        return plan;
    });
    if (!hasBegun)
        return refusal;

    std::set<EntryId> touched;
    std::set<EntryId> spared;
    for (std::size_t index = 0; index < run.ticked.size(); ++index) {
        const BatchItem &item = run.batch.items[index];
        if (!run.ticked[index])
            spared.insert(item.entry ? item.entry->id : 0);
        else if (item.entry && item.kind == BatchItem::Kind::Change)
            touched.insert(item.entry->id);
    }
    for (int round = 0; run.batch.sequel && refusal.isEmpty(); ++round) {
        if (round == run.batch.mostRounds())
            refusal = Batch::endlessReason();
        if (!changes([&](const Snapshot &snapshot) { return run.batch.sequel(snapshot, spared); }))
            break;
    }
    if (!run.note.empty() && refusal.isEmpty()) {
        changes([&](const Snapshot &snapshot) {
            std::vector<const Entry *> entries;
            for (const Entry &entry : snapshot.entries) {
                if (touched.contains(entry.id) || entry.id >= run.snapshot->nextId)
                    entries.push_back(&entry);
            }
            return addNote(snapshot, outermost(snapshot, entries), run.note);
        });
    }
    if (run.lastDay.isValid() && refusal.isEmpty())
        changes([&](const Snapshot &snapshot) { return endChanges(*run.snapshot, snapshot, run.lastDay); });
    if (refusal.isEmpty())
        return std::nullopt;
    workspace.takeBack(step);
    return refusal;
}

} // namespace lsb
