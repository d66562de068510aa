#include "app/cli/commands.h"
#include "model/queries/explanation.h"

#include <QJsonArray>

namespace lsb {

Exit runExplain(const Invocation &call)
{
    Job job{{}, call.moment()};
    for (const auto &[option, domain] : {std::pair("user", Domain::User), std::pair("queue", Domain::Queue),
                                         std::pair("host", Domain::Host), std::pair("project", Domain::Project),
                                         std::pair("app", Domain::App), std::pair("lic-project", Domain::LicProject)}) {
        if (const QString name = call.value(option).trimmed(); !name.isEmpty())
            job.names[domain] = name.toStdString();
    }
    const Explanation explanation(call.readText(call.operands(1, 1).front()), job);
    if (!call.has("json")) {
        print(explanation.asText());
        return Exit::Fine;
    }
    QJsonArray limits;
    for (const Explanation::Verdict &verdict : explanation.verdicts()) {
        if (verdict.applies == Applies::No)
            continue;
        QJsonObject limit = toJson(explanation.snapshot(), *verdict.limit, verdict.values);
        limit["applies"] = verdict.applies == Applies::Yes ? "yes" : "unknown";
        limit["reason"] = explanation.reason(verdict);
        limits << limit;
    }
    print(QJsonObject{{"limits", limits}});
    return Exit::Fine;
}

} // namespace lsb
