#include "app/cli/editing.h"

#include "model/base/filereader.h"
#include "model/base/filewriter.h"
#include "model/base/interruption.h"
#include "model/base/tr.h"
#include "model/edit/gate.h"

#include <QFileInfo>

namespace lsb {

namespace {

/// Other entries are changed only on request. What happens to the entry that was named is only told.
void refuseUnasked(const Invocation &call, const Verdict &verdict)
{
    if (!verdict.refusal.isEmpty())
        throw Failure(Exit::Negative, verdict.refusal);
    QStringList reasons;
    for (const Consequence &consequence : verdict.consequences) {
        if (consequence.concernsOthers())
            reasons << consequence.text;
    }
    if (!reasons.isEmpty() && !call.has("shared"))
        throw Failure(Exit::Negative,
                      (reasons << Tr::tr("Nothing was changed. Add --shared if that is meant.")).join('\n'));
}

std::vector<FileChange> changedFiles(const Snapshot &before, const Plan &plan)
{
    std::vector<FileChange> changes;
    // The root comes last, since its lock ends when a new file takes its place.
    for (int file = before.fileCount() - 1; file >= 0; --file) {
        const QByteArray bytes = plan.appliedTo(before, file);
        if (bytes != before.text(file).bytes())
            changes.push_back({before.path(file), bytes, before.text(file).bytes()});
    }
    return changes;
}

SaveResult attempt(const Invocation &call, const QString &path, const Planner &planner)
{
    const FileLock lock(path);
    if (lock.isBusy())
        return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. %2").arg(path, fileErrorText(EBUSY))};
    if (const QFileInfo file(path); file.exists() && !file.isFile() && !file.isDir())
        return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. %2").arg(path, fileErrorText(ENODEV))};
    AnalysisRequest request = call.request(path);
    const SnapshotPointer before = analyseOrFail(request);
    for (int file = 1; file < before->fileCount(); ++file) {
        if (const QString notice = interruptedSaveNotice(before->path(file)); !notice.isEmpty())
            complain(notice);
    }
    request.previous = before;
    const Plan plan = planner(*before);
    const Verdict verdict = judge(plan, request, call.moment().utcOffset);
    refuseUnasked(call, verdict);
    if (SaveResult result = saveFiles(changedFiles(*before, plan), &lock); !result.ok())
        return result;
    if (!verdict.consequences.empty())
        complain(describeConsequences(verdict.consequences, *verdict.after));
    if (call.has("json"))
        print(QJsonObject{{"changed", !verdict.replacements.empty()}});
    return {};
}

} // namespace

Exit editFile(const Invocation &call, const QString &path, const Planner &planner)
{
    // The root is locked while it is read, but someone may have been quicker with a file that it includes.
    constexpr int mostAttempts = 50;
    SaveResult result = attempt(call, path, planner);
    for (int count = 1; count < mostAttempts && result.status == SaveResult::Status::ChangedOnDisk; ++count)
        result = attempt(call, path, planner);
    if (!result.ok())
        throw Failure(Exit::Trouble, result.message);
    return Exit::Fine;
}

} // namespace lsb
