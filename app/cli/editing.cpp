#include "app/cli/editing.h"

#include "model/base/filewriter.h"
#include "model/base/tr.h"
#include "model/edit/gate.h"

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
    for (int file = 0; file < before.fileCount(); ++file) {
        const QByteArray bytes = plan.appliedTo(before, file);
        if (bytes != before.text(file).bytes())
            changes.push_back({before.path(file), bytes, before.text(file).bytes()});
    }
    return changes;
}

} // namespace

Exit editFile(const Invocation &call, const QString &path, const Planner &planner)
{
    AnalysisRequest request = call.request(path);
    const SnapshotPointer before = analyseOrFail(request);
    request.previous = before;
    const Plan plan = planner(*before);
    const Verdict verdict = judge(plan, request, call.moment().utcOffset);
    refuseUnasked(call, verdict);
    if (const SaveResult result = saveFiles(changedFiles(*before, plan)); !result.ok())
        throw Failure(Exit::Trouble, result.message);
    if (!verdict.consequences.empty())
        complain(describeConsequences(verdict.consequences, *verdict.after));
    if (call.has("json"))
        print(QJsonObject{{"changed", !verdict.replacements.empty()}});
    return Exit::Fine;
}

} // namespace lsb
