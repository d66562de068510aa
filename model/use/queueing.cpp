#include "model/use/queueing.h"

#include "model/use/waiting.h"

namespace lsb {

namespace {

/// With the caps that count the job for sure, and the hosts that nothing keeps it from now.
Demand demandOf(const JobListing::PendingJob &job, const Usage &usage)
{
    NameTable &table = usage.limits().names();
    Demand demand{usage.listing().namesOf(job.job), job.slotCount.value_or(1), {}, Names::all(), &table};
    ByKind<NameSet> own;
    JobSet jobs{};
    for (const auto &[kind, name] : demand.names)
        jobs[kind] = &(own[kind] = NameSet::of(Names::of(table.idOf(kind, name))));
    for (const Cap *cap : usage.limits().capsOn(jobs, false)) {
        Cap anywhere{.jobs = cap->jobs};
        anywhere.jobs[Domain::Host] = nullptr;
        if (!anywhere.counts(jobs, 0))
            continue;
        const bool keepsOut = cap->type == Cap::Type::Bar || cap->type == Cap::Type::Absence;
        if (usage.isCounted(*cap))
            demand.caps.push_back(cap);
        else if (keepsOut && cap->jobs[Domain::Host] && cap->trust == Cap::Trust::Certain
                 && usage.moment().isIn(cap->during))
            demand.hosts = demand.hosts - cap->jobs[Domain::Host]->sure;
    }
    return demand;
}

/// Most limits on hosts have room, which spares the job a look at each of its hosts.
bool mayWaitOnHosts(const Demand &demand, const Usage &usage)
{
    return std::ranges::any_of(demand.caps, [&](const Cap *cap) {
        if (!cap->jobs[Domain::Host] || cap->files != &usage.snapshot())
            return false;
        const Usage::Counter *fullest = usage.fullestOf(cap->limit->id);
        return cap->amount < double(needsOf(*cap, demand))
               || (fullest && (fullest->isFull() || fullest->free() < demand.slotCount));
    });
}

} // namespace

std::map<EntryId, int> waitingJobsOf(const Usage &usage, const Budget &budget)
{
    using Gist = std::tuple<int, int, int, int, std::optional<qint64>>;
    std::map<Gist, std::pair<const JobListing::PendingJob *, int>> alike;
    for (const JobListing::PendingJob &each : usage.listing().pending)
        ++alike.try_emplace({each.job.user, each.job.queue, each.job.project, each.job.app, each.slotCount}, &each, 0)
              .first->second.second;
    std::map<EntryId, int> counts;
    for (const auto &[job, count] : alike | std::views::values) {
        if (budget.isStopped())
            return {};
        Demand demand = demandOf(*job, usage);
        if (!mayWaitOnHosts(demand, usage))
            std::erase_if(demand.caps, [](const Cap *cap) { return cap->jobs[Domain::Host]; });
        std::set<EntryId> limits;
        for (const Wait &wait : waitingOf(demand, usage).waits) {
            if (wait.counter.cap->files == &usage.snapshot() && limits.insert(wait.counter.cap->limit->id).second)
                counts[wait.counter.cap->limit->id] += count;
        }
    }
    return counts;
}

} // namespace lsb
