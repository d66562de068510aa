#include "model/ask/explanation.h"

#include "model/base/tr.h"

namespace lsb {

namespace {

std::shared_ptr<NameTable> namesFor(const Snapshot &snapshot, const Job &job)
{
    const auto host = job.names.find(Domain::Host);
    return std::make_shared<NameTable>(std::vector{snapshot.cluster}, host == job.names.end()
                                                                          ? std::span<const std::string>()
                                                                          : std::span(&host->second, 1));
}

const Names &barredHosts(const Cap &bar)
{
    const NameSet &hosts = *bar.jobs[Domain::Host];
    return hosts.isSettled ? hosts.listed : hosts.sure;
}

/// The pieces into which rows and limits cut one cap of another file are one to the reader.
void keepBestPieces(std::vector<Explanation::Hold> &holds)
{
    const auto rank = [](const Explanation::Hold &hold) { return std::tuple(-int(hold.applies), hold.cap->trust); };
    std::map<std::pair<const SlotCap *, std::string_view>, std::size_t> positions;
    for (const Explanation::Hold &hold : std::exchange(holds, {})) {
        const auto [position, isNew] = positions.try_emplace({hold.cap->slotCap, hold.cap->subject}, holds.size());
        if (isNew || !hold.cap->slotCap)
            holds.push_back(hold);
        else if (rank(hold) < rank(holds[position->second]))
            holds[position->second] = hold;
    }
}

} // namespace

QString requestFor(Domain kind)
{
    switch (kind) {
    case Domain::User: return Tr::tr("Enter a user.");
    case Domain::Queue: return Tr::tr("Enter a queue.");
    case Domain::Host: return Tr::tr("Enter a host.");
    case Domain::Project: return Tr::tr("Enter a project.");
    case Domain::LicProject: return Tr::tr("Enter a licence project.");
    default: return Tr::tr("Enter an application.");
    }
}

Explanation::Explanation(SnapshotPointer snapshot, Job job, const Budget &budget)
    : m_snapshot(std::move(snapshot)), m_job(std::move(job)), m_limits(*m_snapshot, namesFor(*m_snapshot, m_job))
{
    for (const auto &[kind, name] : m_job.names) {
        m_jobs[kind] = m_limits.names().asked(kind, name);
        m_single |= m_jobs[kind]->isSettled && m_jobs[kind]->listed.isFinite() && m_jobs[kind]->listed.ids().size() == 1
                        ? bitOf(kind)
                        : 0;
    }
    findHosts();
    judgeLimits();
    gatherCaps();
    const int minute = m_job.moment.minuteOfWeek;
    Ceilings ceilings(ceilingViews(m_limits), ClusterWeek(m_job.moment), budget);
    for (Answer &answer : m_answers) {
        const CeilingTable table(ceilings,
                                 {m_jobs, m_single, answer.resource, WeekSet({{minute, minute + 1}}), m_single});
        answer.ceiling = table.tiles().empty() ? Ceiling() : table.ceilingOf(table.tiles().front());
    }
    std::erase_if(m_answers, [](const Answer &answer) {
        // Slots bound the jobs too, which is worth telling only where none can run.
        if (answer.resource == jobsResource && answer.caps.empty())
            return answer.ceiling.amount > 0;
        return answer.caps.empty() && !answer.ceiling.exists() && answer.ceiling.isCertain;
    });
}

WeekSteps Explanation::weekOf(std::string_view resource, const Budget &budget) const
{
    Ceilings ceilings(ceilingViews(m_limits), ClusterWeek(m_job.moment), budget);
    return stepsOf(CeilingTable(ceilings, {m_jobs, m_single, resource, WeekSet::wholeWeek(), m_single}));
}

Applies Explanation::appliesOf(const Cap &cap, std::optional<Domain> only) const
{
    Applies applies = cap.trust == Cap::Trust::Possible ? Applies::Unknown : Applies::Yes;
    for (const Domain kind : consumerKinds) {
        if (!cap.jobs[kind] || only.value_or(kind) != kind)
            continue;
        if (m_jobs[kind])
            applies = std::min(applies, cap.jobs[kind]->holds(*m_jobs[kind]));
        else if (!coversAll(*cap.jobs[kind], kind))
            applies = std::min(applies, Applies::Unknown);
    }
    return applies;
}

bool Explanation::coversAll(const NameSet &set, Domain kind) const
{
    return set.covers(m_limits.names().any(kind))
           || (kind == Domain::Host && !m_hosts.isEmpty() && m_hosts.isWithin(set.sure));
}

Applies Explanation::appliesOnItsHosts(const Cap &cap) const
{
    Applies applies = Applies::Yes;
    for (const Domain kind : consumerKinds) {
        if (kind != Domain::Host)
            applies = std::min(applies, appliesOf(cap, kind));
    }
    return applies;
}

void Explanation::findHosts()
{
    m_hosts = m_jobs[Domain::Host] ? m_jobs[Domain::Host]->possible : Names::all();
    for (const Cap &cap : m_limits.caps()) {
        if (cap.type != Cap::Type::Bar && cap.type != Cap::Type::Absence)
            continue;
        if (cap.slotCap && cap.slotCap->forwards && appliesOf({.jobs = cap.jobs}) == Applies::Yes)
            m_forwarding = &cap;
        if (!cap.jobs[Domain::Host] || appliesOnItsHosts(cap) != Applies::Yes)
            continue;
        if (cap.during.isAlways())
            m_hosts = m_hosts - barredHosts(cap);
        else
            m_hostBars.push_back(&cap);
    }
    if (m_forwarding && !m_jobs[Domain::Host])
        m_hosts = m_hosts | Names::all(Names::Outside);
}

Names Explanation::hostsOpenNow() const
{
    Names open = m_hosts;
    for (const Cap *bar : m_hostBars) {
        if (m_job.moment.isIn(bar->during))
            open = open - barredHosts(*bar);
    }
    return open;
}

std::optional<int> Explanation::opensAt() const
{
    const Moment &now = m_job.moment;
    const auto isWindow = [](const Cap *bar) { return bar->slotCap->kind == Domain::None; };
    if (!std::ranges::all_of(m_bars, isWindow))
        return std::nullopt;
    WeekSet open = m_hosts.isOpen() ? WeekSet::wholeWeek() : WeekSet();
    for (const int host : m_hosts.isOpen() ? std::span<const int>() : m_hosts.ids()) {
        WeekSet own = WeekSet::wholeWeek();
        for (const Cap *bar : m_hostBars) {
            if (barredHosts(*bar).contains(host))
                own = own - bar->during.minutes(now.utcOffset);
        }
        open = open | own;
    }
    for (const Cap &cap : m_limits.caps()) {
        if (cap.type == Cap::Type::Bar && appliesOf(cap) == Applies::Yes)
            open = open - cap.during.minutes(now.utcOffset);
    }
    if (open.isEmpty() || open.contains(now.minuteOfWeek))
        return std::nullopt;
    const auto later = std::ranges::upper_bound(open.spans(), now.minuteOfWeek, {}, &Span::begin);
    return (later == open.spans().end() ? open.spans().front() : *later).begin;
}

Domain Explanation::missingFor(const Cap &cap) const
{
    for (const Domain kind : consumerKinds | std::views::reverse) {
        if (cap.jobs[kind] && !m_jobs[kind] && !coversAll(*cap.jobs[kind], kind))
            return kind;
    }
    return Domain::None;
}

void Explanation::judgeLimits()
{
    const Moment &moment = m_job.moment;
    auto cap = m_limits.caps().begin();
    for (const Entry &limit : m_snapshot->liveEntries(SectionKind::Limit)) {
        Verdict &verdict = m_verdicts.emplace_back(
            Verdict{&limit, Applies::No, limit.valuesAt(moment.minuteOfWeek, moment.utcOffset)});
        std::erase_if(verdict.values, [&](const Value *value) { return !moment.isIn(value->inForce); });
        for (; cap != m_limits.caps().end() && cap->limit == &limit; ++cap) {
            if (!moment.isIn(cap->during))
                continue;
            // "!" is no number, but it is understood.
            const Applies applies = cap->text == "!" ? appliesOf({.jobs = cap->jobs}) : appliesOf(*cap);
            if (!verdict.cap || applies > verdict.applies) {
                verdict.cap = &*cap;
                verdict.applies = applies;
            }
        }
    }
}

void Explanation::gatherCaps()
{
    std::map<std::string_view, std::vector<Hold>> byResource;
    for (const Cap &cap : m_limits.caps()) {
        const Applies applies = appliesOf(cap);
        if (applies == Applies::No || cap.type == Cap::Type::Absence)
            continue;
        m_hangsOnGuessedZone |= m_job.moment.isZoneGuessed && cap.during.isZoned();
        if (!m_job.moment.isIn(cap.during))
            continue;
        const Hold hold{&cap, applies, missingFor(cap)};
        m_isAllRead &= cap.type != Cap::Type::Unread || (cap.limit && cap.text == "!");
        if (cap.type == Cap::Type::Bar) {
            if (applies == Applies::Yes)
                m_bars.push_back(&cap);
            continue;
        }
        if (cap.type != Cap::Type::Unread && (cap.slotCap || (cap.value && cap.files != m_snapshot.get())))
            m_otherCaps.push_back(hold);
        if (!cap.resource.empty() && cap.trust != Cap::Trust::Replaced)
            byResource[cap.resource].push_back(hold);
    }
    keepBestPieces(m_otherCaps);
    m_answers.push_back({slotsResource});
    for (auto &[resource, holds] : byResource) {
        keepBestPieces(holds);
        std::ranges::stable_sort(holds, {}, [](const Hold &hold) {
            return std::tuple(hold.cap->type == Cap::Type::Unread, hold.cap->amount, hold.cap->trust);
        });
        (resource == slotsResource ? m_answers.front() : m_answers.emplace_back(Answer{resource})).caps =
            std::move(holds);
    }
    if (!byResource.contains(jobsResource))
        m_answers.push_back({jobsResource});
}

} // namespace lsb
