#include "model/workspace/takingrun.h"

#include "model/base/tr.h"
#include "model/workspace/background.h"

namespace lsb {

std::optional<QString> carryOut(Workspace &workspace, const QString &name, const Taking &taking)
{
    const Run step = newRun();
    workspace.drain();
    SnapshotPointer snapshot = workspace.snapshot();
    const OtherFilesTaken others = offThread([&] { return takeInOtherFiles(*snapshot, taking); });
    if (!others.refusal.isEmpty())
        return others.refusal;
    std::vector<Edit> edits;
    for (const auto &[identity, bytes] : others.files.asKeyValueRange()) {
        Document *document = workspace.documentWith(identity);
        if (!document || document->bytes() != snapshot->cluster->fileWith(identity)->bytes)
            return Tr::tr("The file has changed in the meantime. Look at the list again.");
        std::ranges::move(editsTowards(document, bytes), std::back_inserter(edits));
    }
    workspace.edit(name, edits, Merging::Never, step);
    workspace.drain();

    snapshot = workspace.snapshot();
    const Plan plan = offThread([&] { return takeEntries(*snapshot, taking); });
    if (!plan.isRefused() && plan.replacements.empty())
        return edits.empty() ? std::optional(Tr::tr("There is nothing to take: the two versions agree in this, or it "
                                                    "lies in no line that can be moved."))
                             : std::nullopt;
    std::optional<QString> failure = QString();
    const QObject listener;
    QObject::connect(&workspace, &Workspace::committed, &listener, [&] { failure.reset(); });
    workspace.submit(
        {.name = name,
         .plan = [&](const Snapshot &now) { return &now == snapshot.get() ? plan : takeEntries(now, taking); },
         .run = step,
         .onRefusal = [&](const QString &reason) { failure = reason; }});
    workspace.drain();
    if (failure)
        workspace.takeBack(step);
    return failure;
}

} // namespace lsb
