#include "model/ask/useanswers.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/capwords.h"

namespace lsb {

namespace {

bool isOf(const Effect &effect, const Cap &cap, const Usage &usage)
{
    if (cap.files == &usage.snapshot())
        return effect.entries[1] != 0
               && (cap.limit->id == effect.entries[1]
                   || (!effect.name.isEmpty() && toText(cap.limit->name) == effect.name));
    return effect.entries[1] == 0 && effect.path == pathOf(cap)
           && effect.name == toText(cap.limit ? cap.limit->name : cap.subject);
}

void addUse(Effect &effect, const Usage &usage)
{
    for (const Usage::Counter &counter : usage.counters()) {
        if (!counter.used || !isOf(effect, *counter.cap, usage))
            continue;
        bool isCut = false;
        for (Effect::Amount &amount : effect.amounts) {
            if (amount.resource != counter.cap->resource || !amount.during.contains(usage.moment().minuteOfWeek))
                continue;
            amount.used = std::max(amount.used, counter.used);
            isCut |= amount.after < amount.before;
        }
        if (isCut && counter.isOver())
            effect.over << usage.whoOf(counter) + " (" + counter.text() + ')';
    }
    if (effect.over.isEmpty())
        return;
    constexpr int mostNamed = 3;
    effect.summary += ' ' + Tr::tr("Over it at once: %1.").arg(listText(effect.over, mostNamed));
    if (effect.over.size() > mostNamed)
        effect.details << Tr::tr("Over it at once: %1.").arg(effect.over.join(", "));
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

void addUse(std::vector<Effect> &effects, const Usage &usage)
{
    for (Effect &effect : effects) {
        if (!effect.amounts.empty())
            addUse(effect, usage);
    }
}

} // namespace lsb
