#include "app/cli/editing.h"

#include "model/base/filereader.h"
#include "model/base/linediff.h"
#include "model/base/tr.h"
#include "model/edit/ends/enddates.h"
#include "model/edit/ends/lateredits.h"
#include "model/edit/gate/gate.h"
#include "model/git/repository.h"
#include "model/store/filewriter.h"
#include "model/store/interruption.h"

#include <QFileInfo>

#include <cstdio>
#include <ranges>

namespace lsb {

namespace {

/// The option that overrules the refusal of such an edit. Empty if it is given, or if none is needed.
QString missingOption(const Invocation &call, SideEffect effect)
{
    if (effect == SideEffect::ChangesOthers)
        return call.has("shared") ? "" : "--shared";
    if (effect == SideEffect::ReplacesTemporary)
        return Tr::tr("--until DATE or --until never");
    const QString word = allowWordOf(effect);
    return word.isEmpty() || call.values("allow").contains(word) ? QString() : "--allow " + word;
}

void refuseUnasked(const Invocation &call, const Ruling &ruling)
{
    if (!ruling.refusal.isEmpty())
        throw Failure(Exit::Negative, ruling.refusal);
    std::vector<Consequence> reasons;
    QStringList options;
    for (const Consequence &consequence : ruling.consequences) {
        if (const QString option = missingOption(call, consequence.effect); !option.isEmpty()) {
            reasons.push_back(consequence);
            options << option;
        }
    }
    options.removeDuplicates();
    if (!reasons.empty())
        throw Failure(Exit::Negative,
                      describeConsequences(reasons, ruling.lines) + '\n'
                          + Tr::tr("Nothing was changed. Add %1 if that is meant.").arg(options.join(' ')));
}

std::vector<FileChange> changedFiles(const Snapshot &before, const AnalysisRequest &edited)
{
    std::vector<FileChange> changes;
    for (int file = 0; file < before.fileCount(); ++file) {
        const QByteArray &old = before.text(file).bytes();
        if (const QByteArray bytes = edited.source.openFiles.value(before.sources.files[file].identity, old);
            bytes != old)
            changes.push_back({before.path(file), bytes, old});
    }
    return changes;
}

/// Makes the request that of the edited files. False if the plan changes nothing.
bool apply(const Invocation &call, const Plan &plan, AnalysisRequest &request, QStringList &remarks)
{
    const SnapshotPointer before = request.previous;
    const Snapshot &snapshot = *before;
    const Ruling ruling = judge(plan, request, call.moment().utcOffset);
    refuseUnasked(call, ruling);
    if (!ruling.after)
        return false;
    if (!ruling.consequences.empty())
        remarks << describeConsequences(ruling.consequences, ruling.lines);
    for (int file = 0; file < snapshot.fileCount(); ++file)
        request.source.openFiles.insert(snapshot.sources.files[file].identity, plan.appliedTo(snapshot, file));
    request.source.bytes = ruling.after->text(0).bytes();
    request.previous = ruling.after;
    apply(call, settleEndDates(snapshot, *ruling.after, ruling.ending), request, remarks);
    return true;
}

/// Returns what is to be said about the edit.
QStringList carryOut(const Invocation &call, const Batch &batch, AnalysisRequest &request)
{
    const SnapshotPointer before = request.previous;
    QStringList remarks = batch.remarks;
    Plan plan = planBatch(*before, batch);
    plan.aim.ending = std::max(plan.aim.ending, call.ending());
    bool hasChanged = apply(call, plan, request, remarks);
    for (int round = 1; hasChanged && batch.sequel; ++round) {
        if (round == batch.mostRounds())
            throw Failure(Exit::Negative, Batch::endlessReason());
        hasChanged = apply(call, batch.sequel(*request.previous, {}), request, remarks);
    }
    if (const QDate lastDay = call.lastDay(); lastDay.isValid() && !batch.hasOwnEnd)
        apply(call, endChanges(*before, *request.previous, lastDay), request, remarks);
    remarks.removeDuplicates();
    return remarks;
}

void report(const Invocation &call, const std::vector<FileChange> &changes)
{
    QByteArray patch;
    for (const FileChange &change : changes) {
        if (call.has("dry-run"))
            patch += patchOf(pathFromTop(change.path, "."), viewOf(*change.expected), viewOf(change.bytes));
    }
    if (!call.has("json"))
        return printBytes(patch);
    QJsonObject result{{"changed", !changes.empty()}};
    if (call.has("dry-run"))
        result["diff"] = QString::fromUtf8(patch);
    print(result);
}

SaveResult attempt(const Invocation &call, const QString &path, const Batcher &batcher)
{
    const FileLock lock(path);
    if (lock.isBusy())
        return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. %2").arg(path, fileErrorText(EBUSY))};
    if (const QFileInfo file(path); file.exists() && !file.isFile() && !file.isDir())
        return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. %2").arg(path, fileErrorText(ENODEV))};
    auto [request, before] = call.read(path, &lock);
    for (int file = 1; file < before->fileCount(); ++file) {
        if (const QString notice = interruptedSaveNotice(before->path(file)); !notice.isEmpty())
            complain(notice);
    }
    request.previous = before;
    const QStringList remarks = carryOut(call, batcher(*before), request);
    const std::vector<FileChange> changes = changedFiles(*before, request);
    if (SaveResult result = call.has("dry-run") ? SaveResult() : saveFiles(changes, &lock); !result.ok())
        return result;
    std::ranges::for_each(remarks, complain);
    report(call, changes);
    return {};
}

} // namespace

Exit editFile(const Invocation &call, const QString &path, const Batcher &batcher)
{
    // The root is locked while it is read, but someone may have been quicker with a file that it includes.
    constexpr int mostAttempts = 50;
    if (path == "-")
        throw Failure(Exit::Trouble, Tr::tr("This command needs a file; it cannot edit standard input."));
    for (const QString &word : call.values("allow")) {
        if (!allowWords().contains(word))
            throw Failure(Exit::Trouble,
                          Tr::tr("--allow takes one of %1, not \"%2\".").arg(allowWords().join(", "), word));
    }
    SaveResult result = attempt(call, path, batcher);
    for (int count = 1; count < mostAttempts && result.status == SaveResult::Status::ChangedOnDisk; ++count)
        result = attempt(call, path, batcher);
    if (!result.ok())
        throw Failure(Exit::Trouble, result.message);
    return Exit::Fine;
}

} // namespace lsb
