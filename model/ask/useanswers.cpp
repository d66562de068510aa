#include "model/ask/useanswers.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"

namespace lsb {

namespace {

bool isOf(const MovedAmount &amount, const Usage::Counter &counter, const Usage &usage)
{
    const Cap &cap = *counter.cap;
    if (!counter.used || amount.resource != cap.resource || !amount.during.contains(usage.moment().minuteOfWeek))
        return false;
    if (cap.files == &usage.snapshot())
        return amount.entry != 0
               && (cap.limit->id == amount.entry || (!amount.name.isEmpty() && toText(cap.limit->name) == amount.name));
    return amount.entry == 0 && amount.path == pathOf(cap)
           && amount.name == toText(cap.limit ? cap.limit->name : cap.subject);
}

QString describe(const Wait &wait)
{
    if (wait.isSummed)
        return Tr::tr("%1 wanted, %2 free on all its hosts")
            .arg(amountText(wait.counter.cap->resource, double(wait.needs)), countText(wait.free));
    if (wait.free == 0)
        return wait.counter.text();
    return Tr::tr("%1 wanted, %2 free").arg(amountText(slotsResource, double(wait.needs)), countText(wait.free));
}

/// Those whose use is only a lower bound, or is not told at all.
std::set<Usage::Source> inexactSources(const Usage &usage)
{
    std::set<Usage::Source> sources;
    for (const Usage::Counter &counter : usage.counters()) {
        if (!counter.isCertain)
            sources.insert(Usage::sourceOf(*counter.cap));
    }
    return sources;
}

bool hasRoom(const Cap &cap, const Demand &demand, const Usage &usage)
{
    const std::optional<Usage::Counter> counter = usage.counterOf(cap, demand.names);
    return counter && counter->free() >= needsOf(cap, demand);
}

} // namespace

std::vector<Usage::Counter> countersOf(const Explanation &explanation, const Usage &usage)
{
    std::vector<Usage::Counter> counters;
    for (const Explanation::Answer &answer : explanation.answers()) {
        for (const Explanation::Hold &hold : answer.caps) {
            if (hold.missing != Domain::None)
                continue;
            if (std::optional<Usage::Counter> counter = usage.counterOf(*hold.cap, explanation.job().names)) {
                counter->isCertain &= hold.applies == Applies::Yes;
                counters.push_back(*counter);
            }
        }
    }
    std::ranges::stable_sort(counters, std::greater(), &Usage::Counter::fill);
    return counters;
}

QString describe(const Usage &usage, const Usage::Counter &counter)
{
    return titleOf(*counter.cap) + QStringLiteral(" – ") + usage.whoOf(counter) + ": " + counter.text();
}

Pendency Pendency::of(const Explanation &explanation, const Usage &usage, const JobListing::PendingJob *job)
{
    Demand demand{explanation.job().names, job ? job->slotCount.value_or(1) : 1};
    demand.hosts = explanation.hostsOpenNow();
    demand.table = &explanation.limits().names();
    const std::set<Usage::Source> inexact = inexactSources(usage);
    bool isInDoubt = false;
    for (const Cap &cap : explanation.limits().caps()) {
        const Applies applies = usage.isCounted(cap) ? explanation.appliesOnItsHosts(cap) : Applies::No;
        const NameSet *hosts = cap.jobs[Domain::Host];
        if (applies == Applies::Yes)
            demand.caps.push_back(&cap);
        if (isInDoubt || applies == Applies::No)
            continue;
        if (inexact.contains(Usage::sourceOf(cap)) || (applies == Applies::Unknown && !hasRoom(cap, demand, usage)))
            isInDoubt = !hosts || !(hosts->possible & demand.hosts).isEmpty();
    }
    return {waitingOf(demand, usage), job, isInDoubt};
}

QString Pendency::headline() const
{
    QStringList texts;
    for (const Wait &wait : waiting.waits)
        texts << titleOf(*wait.counter.cap) + " (" + describe(wait) + ')';
    if (texts.isEmpty())
        return isInDoubt ? Tr::tr("Cannot tell whether a counter holds this job back.")
                         : Tr::tr("No counter of slots or jobs holds this job back.");
    const bool areFull = std::ranges::all_of(waiting.waits, [](const Wait &wait) { return wait.free == 0; });
    return (areFull ? Tr::tr("Full: %1") : Tr::tr("Too little is free: %1")).arg(listText(texts, 3));
}

QStringList Pendency::remarks() const
{
    QStringList sentences;
    if (job && !job->reason.isEmpty())
        sentences << Tr::tr("LSF's own reason: %1").arg(job->reason);
    if (job && !job->slotCount)
        sentences << Tr::tr("The listing does not give the job's size, so it is taken to need one slot.");
    if (!waiting.untold.empty())
        sentences << Tr::tr("The listing does not tell the use of %1.").arg(sourcesText(waiting.untold));
    return sentences;
}

std::optional<qint64> usedOf(const MovedAmount &amount, const Usage &usage)
{
    std::optional<qint64> most;
    for (const Usage::Counter &counter : usage.counters()) {
        if (isOf(amount, counter, usage))
            most = std::max(most, counter.used);
    }
    return most;
}

QStringList overOf(const std::vector<MovedAmount> &cuts, const Usage &usage)
{
    QStringList over;
    // The fullest come first.
    for (const Usage::Counter &counter : usage.counters() | std::views::take_while(&Usage::Counter::isFull)) {
        const auto counts = [&](const MovedAmount &cut) { return isOf(cut, counter, usage); };
        if (counter.isOver() && std::ranges::any_of(cuts, counts))
            over << usage.whoOf(counter) + " (" + counter.text() + ')';
    }
    return over;
}

void addUse(ReviewLine &line, const Usage &usage)
{
    constexpr int mostNamed = 3;
    const QStringList over = overOf(line.cuts, usage);
    if (over.isEmpty())
        return;
    line.outcome = (line.outcome + ' ' + Tr::tr("Over it at once: %1.").arg(listText(over, mostNamed))).trimmed();
    if (over.size() > mostNamed)
        line.notes << Tr::tr("Over it at once: %1.").arg(over.join(", "));
}

} // namespace lsb
