#include "app/cli/commands.h"
#include "model/base/codec.h"
#include "model/queries/explanation.h"

#include <QJsonArray>

namespace lsb {

namespace {

QJsonObject toJson(const Origin &origin)
{
    return {{"file", origin.path}, {"line", origin.line}, {"key", toText(origin.key)}};
}

QJsonArray otherCapsOf(const Explanation &explanation)
{
    QJsonArray all;
    for (const Explanation::OtherCap &other : explanation.otherCaps()) {
        QJsonObject cap = toJson(other.cap->origin);
        cap["amount"] = lsb::toJson(*parseAmount(other.cap->amount));
        cap["applies"] = other.applies == Applies::Yes ? "yes" : "unknown";
        cap["replaced"] = other.replacement != nullptr;
        all << cap;
    }
    return all;
}

QJsonArray tightestOf(const Explanation &explanation)
{
    QJsonArray all;
    for (const Explanation::Tightest &cap : explanation.tightestCaps())
        all << QJsonObject{{"resource", toText(cap.resource)},
                           {"amount", lsb::toJson(cap.amount)},
                           {"name", cap.name},
                           {"file", cap.path},
                           {"line", cap.line},
                           {"certain", cap.isCertain}};
    return all;
}

QJsonArray barsOf(const Explanation &explanation)
{
    QJsonArray all;
    for (const QueueAccess *bar : explanation.bars())
        all << toJson(bar->origin);
    return all;
}

} // namespace

Exit runExplain(const Invocation &call)
{
    Job job{{}, call.moment()};
    for (const auto &[option, domain] : consumerNames()) {
        if (const QString name = call.value(option).trimmed(); !name.isEmpty())
            job.names[domain] = name.toStdString();
    }
    const Explanation explanation(call.readText(call.operands(1, 1).front()), job);
    for (const QString &sentence : explanation.unknownNames())
        complain(sentence);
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
    print(QJsonObject{{"limits", limits},
                      {"elsewhere", otherCapsOf(explanation)},
                      {"tightest", tightestOf(explanation)},
                      {"barred", barsOf(explanation)}});
    return Exit::Fine;
}

} // namespace lsb
