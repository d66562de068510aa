#include "app/cli/commands.h"
#include "model/answers/explanationwords.h"
#include "model/answers/useanswers.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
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

/// Adds the use of the fullest counter that passes the test, or null if the listing cannot tell.
void addUsed(QJsonObject &object, const std::vector<Usage::Counter> &counters,
             const std::function<bool(const Cap &)> &isOwn)
{
    const auto fullest =
        std::ranges::find_if(counters, [&](const Usage::Counter &counter) { return isOwn(*counter.cap); });
    if (fullest == counters.end())
        return;
    object["used"] = fullest->used ? QJsonValue(*fullest->used) : QJsonValue();
    object["usedResource"] = toText(fullest->cap->resource);
    object["full"] = fullest->isFull();
}

std::map<Domain, std::string> namesOfPendingJob(const Usage *usage, const QString &id)
{
    if (!usage)
        throw Failure(Exit::Trouble, Tr::tr("--job needs --jobs."));
    const qsizetype position = usage->listing().pendingIds.indexOf(id);
    if (position < 0)
        throw Failure(Exit::Trouble, Tr::tr("The listing has no pending job %1.").arg(id));
    return usage->listing().namesOf(usage->listing().pending[position]);
}

void printUse(const Usage &usage, const std::vector<Usage::Counter> &counters)
{
    print(fullnessText(counters));
    for (const Usage::Counter &counter : counters)
        print("    " + titleOf(*counter.cap) + ": " + counter.text());
    print(usage.caveats().join(' ') + '\n');
}

QJsonArray limitsOf(const Explanation &explanation, const std::vector<Usage::Counter> &counters)
{
    QJsonArray all;
    for (const Explanation::Verdict &verdict : explanation.verdicts()) {
        if (verdict.applies == Applies::No)
            continue;
        QJsonObject limit = lsb::toJson(explanation.snapshot(), *verdict.limit, verdict.values);
        limit["applies"] = spelling(verdict.applies);
        limit["reason"] = reasonFor(explanation, verdict);
        addUsed(limit, counters, [&](const Cap &own) { return own.limit == verdict.limit; });
        all << limit;
    }
    return all;
}

QJsonArray otherCapsOf(const Explanation &explanation, const std::vector<Usage::Counter> &counters)
{
    QJsonArray all;
    for (const Explanation::Hold &other : explanation.otherCaps()) {
        QJsonObject cap = originOf(*other.cap);
        cap["amount"] = toJson(explanation.snapshot(), other.cap->resource, other.cap->amount);
        cap["applies"] = spelling(other.applies);
        cap["replaced"] = other.cap->trust == Cap::Trust::Replaced;
        addUsed(cap, counters, [&](const Cap &own) {
            return own.slotCap == other.cap->slotCap && own.value == other.cap->value
                   && own.subject == other.cap->subject;
        });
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
    const SnapshotPointer snapshot = call.readText(call.operands(1, 1).front());
    const UsagePointer usage = call.has("jobs") ? call.readUsage(call.value("jobs"), snapshot) : nullptr;
    Job job{{}, call.moment()};
    if (call.has("job"))
        job.names = namesOfPendingJob(usage.get(), call.value("job"));
    for (const auto &[option, domain] : consumerNames()) {
        if (const QString name = call.value(option).trimmed(); !name.isEmpty())
            job.names[domain] = name.toStdString();
    }
    const Explanation explanation(snapshot, job);
    const std::vector<Usage::Counter> counters =
        usage ? countersOf(explanation, *usage) : std::vector<Usage::Counter>();
    std::ranges::for_each(unknownNamesOf(explanation), complain);
    if (!call.has("json")) {
        if (usage)
            printUse(*usage, counters);
        print(asText(explanation));
        return Exit::Fine;
    }
    if (explanation.hangsOnGuessedZone())
        complain(guessedZoneText());
    QJsonArray bars;
    for (const Cap *bar : explanation.bars())
        bars << originOf(*bar);
    print(QJsonObject{{"limits", limitsOf(explanation, counters)},
                      {"elsewhere", otherCapsOf(explanation, counters)},
                      {"tightest", tightestOf(explanation)},
                      {"ceilings", ceilingsOf(explanation)},
                      {"barred", bars}});
    return Exit::Fine;
}

} // namespace lsb
