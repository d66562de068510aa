#include "app/cli/commands.h"
#include "model/ask/explanationwords.h"
#include "model/ask/useanswers.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"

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

const JobListing::PendingJob *pendingJob(const Usage *usage, const QString &id)
{
    if (!usage)
        throw Failure(Exit::Trouble, Tr::tr("--job needs --jobs."));
    const JobListing::PendingJob *job = usage->listing().findPending(id);
    if (!job)
        throw Failure(Exit::Trouble, Tr::tr("The listing has no pending job %1.").arg(id));
    return job;
}

void printUse(const Explanation &explanation, const Pendency &pendency, const std::vector<Usage::Counter> &counters)
{
    const QString barred = barHeadline(explanation);
    if (!barred.isEmpty())
        print(barred);
    if (barred.isEmpty() || !pendency.waiting.waits.empty())
        print(pendency.headline());
    for (const QString &remark : pendency.remarks())
        print(remark);
    for (const Usage::Counter &counter : counters)
        print("    " + titleOf(*counter.cap) + ": " + counter.text());
}

void addPendency(QJsonObject &answer, const Pendency &pendency)
{
    QJsonArray waits;
    for (const Wait &wait : pendency.waiting.waits) {
        const Cap &cap = *wait.counter.cap;
        waits << QJsonObject{{"name", titleOf(cap)}, {"file", pathOf(cap)},
                             {"line", lineOf(cap)},  {"resource", toText(cap.resource)},
                             {"needs", wait.needs},  {"free", wait.free}};
    }
    answer["waits"] = waits;
    answer["pendReason"] = unlessEmpty(pendency.job->reason);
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
    const JobListing::PendingJob *pending = call.has("job") ? pendingJob(usage.get(), call.value("job")) : nullptr;
    if (pending)
        job.names = usage->listing().namesOf(pending->job);
    for (const auto &[option, domain] : consumerNames()) {
        if (const QString name = call.value(option).trimmed(); !name.isEmpty())
            job.names[domain] = name.toStdString();
    }
    const Explanation explanation(snapshot, job);
    const std::vector<Usage::Counter> counters =
        usage ? countersOf(explanation, *usage) : std::vector<Usage::Counter>();
    std::ranges::for_each(unknownNamesOf(explanation), complain);
    if (!call.has("json")) {
        if (usage) {
            printUse(explanation, Pendency::of(explanation, *usage, pending), counters);
            print(usage->caveats().join(' ') + '\n');
        }
        print(asText(explanation));
        return Exit::Fine;
    }
    if (explanation.hangsOnGuessedZone())
        complain(guessedZoneText());
    QJsonArray bars;
    for (const Cap *bar : explanation.bars())
        bars << originOf(*bar);
    const std::optional<int> opening = explanation.opensAt();
    QJsonObject answer{{"limits", limitsOf(explanation, counters)},
                       {"elsewhere", otherCapsOf(explanation, counters)},
                       {"ceilings", ceilingsOf(explanation)},
                       {"barred", bars},
                       {"opens", opening ? QJsonValue(*opening) : QJsonValue()}};
    if (pending)
        addPendency(answer, Pendency::of(explanation, *usage, pending));
    print(answer);
    return Exit::Fine;
}

} // namespace lsb
