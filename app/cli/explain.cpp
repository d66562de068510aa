#include "app/cli/commands.h"
#include "model/answers/explanationwords.h"
#include "model/base/codec.h"
#include "model/wording/capwords.h"

namespace lsb {

namespace {

QString spelling(Applies applies)
{
    return applies == Applies::Yes ? "yes" : "unknown";
}

QJsonObject originOf(const Cap &cap)
{
    return {{"file", pathOf(cap)},
            {"line", lineOf(cap)},
            {"key", toText(cap.slotCap ? cap.slotCap->origin.key : cap.value->keyName())}};
}

QJsonArray limitsOf(const Explanation &explanation)
{
    QJsonArray all;
    for (const Explanation::Verdict &verdict : explanation.verdicts()) {
        if (verdict.applies == Applies::No)
            continue;
        QJsonObject limit = lsb::toJson(explanation.snapshot(), *verdict.limit, verdict.values);
        limit["applies"] = spelling(verdict.applies);
        limit["reason"] = reasonFor(explanation, verdict);
        all << limit;
    }
    return all;
}

QJsonArray otherCapsOf(const Explanation &explanation)
{
    QJsonArray all;
    for (const Explanation::Hold &other : explanation.otherCaps()) {
        QJsonObject cap = originOf(*other.cap);
        cap["amount"] = toJson(explanation.snapshot(), other.cap->resource, other.cap->amount);
        cap["applies"] = spelling(other.applies);
        cap["replaced"] = other.cap->trust == Cap::Trust::Replaced;
        all << cap;
    }
    return all;
}

QJsonArray tightestOf(const Explanation &explanation)
{
    std::map<std::string_view, QJsonObject> sorted;
    for (const Explanation::Answer &answer : explanation.answers()) {
        if (const Explanation::Hold *tightest = answer.tightest()) {
            const Cap &cap = *tightest->cap;
            sorted[answer.resource] = {{"resource", toText(answer.resource)},
                                       {"amount", toJson(explanation.snapshot(), cap.resource, cap.amount)},
                                       {"name", titleOf(cap)},
                                       {"file", pathOf(cap)},
                                       {"line", lineOf(cap)},
                                       {"certain", explanation.isTightestCertain(answer)}};
        }
    }
    QJsonArray all;
    std::ranges::copy(sorted | std::views::values, std::back_inserter(all));
    return all;
}

QJsonArray ceilingsOf(const Explanation &explanation)
{
    QJsonArray all;
    for (const auto &[resource, ceiling, caps] : explanation.answers()) {
        if (ceiling.exists() || !ceiling.isCertain)
            all << QJsonObject{{"resource", toText(resource)},
                               {"amount", toJson(explanation.snapshot(), resource, ceiling.amount)},
                               {"certain", ceiling.isCertain},
                               {"by", toJson(ceiling.by)}};
    }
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
    std::ranges::for_each(unknownNamesOf(explanation), complain);
    if (!call.has("json")) {
        print(asText(explanation));
        return Exit::Fine;
    }
    if (explanation.hangsOnGuessedZone())
        complain(guessedZoneText());
    QJsonArray bars;
    for (const Cap *bar : explanation.bars())
        bars << originOf(*bar);
    print(QJsonObject{{"limits", limitsOf(explanation)},
                      {"elsewhere", otherCapsOf(explanation)},
                      {"tightest", tightestOf(explanation)},
                      {"ceilings", ceilingsOf(explanation)},
                      {"barred", bars}});
    return Exit::Fine;
}

} // namespace lsb
