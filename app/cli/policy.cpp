#include "model/answers/policy.h"

#include "app/cli/commands.h"
#include "model/base/tr.h"

namespace lsb {

Exit runPolicy(const Invocation &call)
{
    const SnapshotPointer snapshot = call.readText(call.operands(1, 1).front());
    const std::string user = call.value("user").trimmed().toStdString();
    if (const QString objection = call.has("user") ? objectionToReader(*snapshot, user) : QString();
        !objection.isEmpty())
        throw Failure(Exit::Trouble, objection);
    const TextPage page = policyPageOf(snapshot, user, call.week(), call.today());
    const QString text = call.has("markdown") ? page.markdown() : page.html();
    if (call.has("json"))
        print(QJsonObject{{"page", text}});
    else
        printBytes(text.toUtf8());
    return Exit::Fine;
}

} // namespace lsb
