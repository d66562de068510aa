#include "views/common/changerequest.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

namespace lsb {

bool requestChange(Session &session, const ChangeRequest &request)
{
    const std::optional<std::string> bytes = session.encode(request.text);
    if (!bytes)
        return false;
    const Change change{request.key, *bytes, request.slot};
    const QString name = bytes->empty() ? Tr::tr("Clear %1") : Tr::tr("Set %1");
    const Task *task = session.newEntry().id == request.entry ? session.newEntry().task : nullptr;
    const auto plan = [change, task](const Snapshot &snapshot, const Entry &entry) {
        return task ? continueTask(snapshot, entry, *task, change) : setField(snapshot, entry, change);
    };
    Intent intent = Intent::forEntry(name.arg(request.key->name()), request.entry, plan);
    intent.run = request.run;
    intent.isTentative = request.isTentative;
    intent.onRefusal = [&session, request](const QString &reason) {
        if (!request.isTentative)
            session.leaveOut(request.key->name(), reason);
        if (request.onRefusal)
            request.onRefusal(reason);
        else
            session.notify(reason);
    };
    session.workspace().submit(std::move(intent));
    return true;
}

Question::Answer askForConsent(QWidget *parent, const Question &question)
{
    QStringList labels;
    for (const Question::Choice &choice : question.choices)
        labels << choice.label;
    const int index = ask(parent, question.text, labels, DefaultAnswer::Cancel);
    return index < 0 ? Question::Answer::Cancel : question.choices[index].answer;
}

} // namespace lsb
