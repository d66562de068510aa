#include "model/use/usage.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/wording/capwords.h"

namespace lsb {

namespace {

/// What a counted cap was read from, which all models of one snapshot share.
const void *sourceOf(const Cap &cap)
{
    return cap.value ? static_cast<const void *>(cap.value) : cap.slotCap;
}

} // namespace

/// Adds up the jobs. Those with the same user, queue, project and application look for their caps together.
class Usage::Tally
{
public:
    Tally(const Usage &usage, const std::vector<const Cap *> &caps)
        : m_listing(usage.listing()), m_names(usage.m_limits.names()), m_index(caps)
    {
        for (std::vector<const NameSet *> &sets : m_sets)
            sets.resize(m_listing.names.size());
    }

    using Key = std::pair<const Cap *, ByKind<int>>;
    struct Hash {
        std::size_t operator()(const Key &key) const
        {
            return qHashBits(key.second.data(), sizeof key.second, qHash(key.first));
        }
    };

    std::unordered_map<Key, qint64, Hash> count() &&
    {
        const auto gistOf = [](const JobListing::Job &job) {
            return std::tie(job.user, job.queue, job.project, job.app);
        };
        std::vector<JobListing::Job> jobs = m_listing.running;
        std::ranges::sort(jobs, {}, gistOf);
        for (auto first = jobs.begin(); first != jobs.end();) {
            const auto last =
                std::find_if(first, jobs.end(), [&](const auto &job) { return gistOf(job) != gistOf(*first); });
            addAlike({first, last});
            first = last;
        }
        return std::move(m_used);
    }

private:
    /// A name in a listing is one user or host, even if a group has it too.
    const NameSet *setOf(Domain kind, int name)
    {
        const NameSet *&set = m_sets[kind][name];
        if (!set) {
            const std::string &text = m_listing.names[name];
            const bool isOutside = name == 0 || (kind == Domain::Host && isRemoteHost(text));
            set =
                m_names.kept(NameSet::of(Names::of(m_names.idOf(kind, text, isOutside ? Names::Outside : Names::One))));
        }
        return set;
    }

    int idOf(Domain kind, int name) { return setOf(kind, name)->listed.ids().front(); }

    void addAlike(std::span<const JobListing::Job> jobs)
    {
        QList<int> hosts;
        for (const JobListing::Job &job : jobs) {
            for (const JobListing::Share &share : m_listing.sharesOf(job))
                hosts << idOf(Domain::Host, share.host);
        }
        const NameSet anyOfThem{.listed = Names(std::move(hosts))};
        const JobListing::Job &first = jobs.front();
        JobSet own{};
        own[Domain::User] = setOf(Domain::User, first.user);
        own[Domain::Queue] = setOf(Domain::Queue, first.queue);
        own[Domain::Host] = &anyOfThem;
        own[Domain::Project] = first.project == 0 ? nullptr : setOf(Domain::Project, first.project);
        own[Domain::App] = m_listing.hasProjects ? setOf(Domain::App, first.app) : nullptr;
        for (const Cap *cap : m_index.capsOn(own, false)) {
            Key key{cap, {}};
            for (const Domain kind : consumerKinds)
                key.second[kind] = cap->countsEach(kind) && own[kind] ? own[kind]->listed.ids().front() : 0;
            for (const JobListing::Job &job : jobs)
                add(key, job);
        }
    }

    /// A job counts once in each counter in which it has slots.
    void add(Key key, const JobListing::Job &job)
    {
        const Cap &cap = *key.first;
        QVarLengthArray<int, 8> met;
        for (const JobListing::Share &share : m_listing.sharesOf(job)) {
            const int host = idOf(Domain::Host, share.host);
            if (cap.jobs[Domain::Host] && !cap.jobs[Domain::Host]->listed.contains(host))
                continue;
            key.second[Domain::Host] = cap.countsEach(Domain::Host) ? host : 0;
            if (cap.resource == slotsResource) {
                m_used[key] += share.slotCount;
            } else if (!met.contains(key.second[Domain::Host])) {
                met << key.second[Domain::Host];
                ++m_used[key];
            }
        }
    }

    const JobListing &m_listing;
    NameTable &m_names;
    CapIndex m_index;
    /// By the name's position in the listing.
    ByKind<std::vector<const NameSet *>> m_sets;
    std::unordered_map<Key, qint64, Hash> m_used;
};

double Usage::Counter::fill() const
{
    if (!used)
        return -1;
    return cap->amount == 0 ? double(*used) + 1 : double(*used) / cap->amount;
}

QString Usage::Counter::text() const
{
    const QString amount = amountText(*cap);
    if (!used)
        return Tr::tr("cannot tell, of %1").arg(amount);
    return (isCertain ? Tr::tr("%1 of %2", "in use") : Tr::tr("at least %1 of %2")).arg(countText(*used), amount);
}

Usage::Usage(SnapshotPointer snapshot, ListingPointer listing, Moment moment)
    : m_snapshot(std::move(snapshot)), m_listing(std::move(listing)), m_moment(moment),
      m_limits(*m_snapshot, std::make_shared<NameTable>(std::vector{m_snapshot->cluster}, m_listing->hosts())),
      m_words(m_limits.names())
{
    std::vector<const Cap *> told;
    std::set<const Cap *> open;
    for (const Cap &cap : m_limits.caps()) {
        if (!isCounted(cap))
            continue;
        if (canTell(cap))
            told.push_back(&cap);
        if (!m_listing->running.empty() && (!canTell(cap) || !isCertain(cap)))
            open.insert(&cap);
        if (cap.files == m_snapshot.get())
            m_fullest.try_emplace(cap.limit->id);
    }
    for (const auto &[key, used] : Tally(*this, told).count()) {
        m_counters.push_back({key.first, key.second, used, isCertain(*key.first)});
        open.erase(key.first);
    }
    for (const Cap *cap : open)
        m_counters.push_back({cap, {}, std::nullopt, false});
    std::ranges::sort(m_counters, {},
                      [](const Counter &counter) { return std::tuple(-counter.fill(), counter.cap, counter.names); });
    for (const Counter &counter : m_counters)
        m_bySource[sourceOf(*counter.cap)].push_back(&counter);
    for (const Counter &counter : m_counters | std::views::reverse) {
        if (counter.cap->files == m_snapshot.get())
            m_fullest[counter.cap->limit->id] = &counter;
    }
}

bool Usage::isCounted(const Cap &cap) const
{
    const bool hasAmount =
        cap.type == Cap::Type::Limit || cap.type == Cap::Type::Elsewhere || cap.type == Cap::Type::HostSize;
    return hasAmount && cap.trust != Cap::Trust::Replaced
           && (cap.resource == slotsResource || cap.resource == jobsResource) && m_moment.isIn(cap.during);
}

bool Usage::canTell(const Cap &cap) const
{
    const auto hangsOn = [&](Domain kind) {
        return cap.countsEach(kind) || (cap.jobs[kind] && !cap.jobs[kind]->covers(m_limits.names().any(kind)));
    };
    return !hangsOn(Domain::LicProject)
           && (m_listing->hasProjects || (!hangsOn(Domain::Project) && !hangsOn(Domain::App)));
}

bool Usage::isCertain(const Cap &cap) const
{
    // A global limit also counts the jobs of other clusters.
    const bool isGlobal = cap.files && cap.files != m_snapshot.get();
    return cap.trust == Cap::Trust::Certain && !isGlobal && !m_listing->mayBeShortened
           && !(m_moment.isZoneGuessed && cap.during.isZoned())
           && std::ranges::all_of(cap.jobs, [](const NameSet *set) { return !set || set->isSettled; });
}

const Usage::Counter *Usage::fullestOf(EntryId limit) const
{
    return counts(limit) ? m_fullest.at(limit) : nullptr;
}

QString Usage::textFor(const Entry &limit) const
{
    if (const Counter *counter = fullestOf(limit.id))
        return counter->text();
    if (counts(limit.id))
        return Tr::tr("no jobs");
    const auto isCountable = [](const Value &value) {
        return value.keyName() == slotsResource || value.keyName() == jobsResource;
    };
    return std::ranges::any_of(limit.values, isCountable) ? Tr::tr("not active") : Tr::tr("not in a listing");
}

std::optional<Usage::Counter> Usage::counterOf(const Cap &cap, const std::map<Domain, std::string> &job) const
{
    if (!isCounted(cap))
        return std::nullopt;
    ByKind<int> names{};
    for (const Domain kind : consumerKinds) {
        const auto name = job.find(kind);
        if (!cap.countsEach(kind))
            continue;
        if (name == job.end() ? !cap.jobs[kind]->isOne()
                              : hasGroups(kind) && m_snapshot->cluster->spaceOf(kind).group(name->second) != nullptr)
            return std::nullopt;
        names[kind] = m_limits.names().idOf(
            kind, name == job.end() ? trimmed(cap.jobs[kind]->text.empty() ? cap.subject : cap.jobs[kind]->text)
                                    : name->second);
    }
    if (const auto own = m_bySource.find(sourceOf(cap)); own != m_bySource.end()) {
        for (const Counter *counter : own->second) {
            if (counter->cap->subject == cap.subject && (counter->names == names || !canTell(*counter->cap)))
                return *counter;
        }
    }
    return Counter{&cap, names, 0, isCertain(cap)};
}

QString Usage::whoOf(const Counter &counter) const
{
    JobSet jobs = counter.cap->jobs;
    ByKind<NameSet> own;
    for (const Domain kind : consumerKinds) {
        if (counter.names[kind] == 0)
            continue;
        own[kind].listed = Names::of(counter.names[kind]);
        jobs[kind] = &own[kind];
    }
    return m_words.describe(jobs, counter.cap->each);
}

QStringList Usage::caveats() const
{
    QStringList sentences{Tr::tr("A listing shows only slots and jobs: no memory, no licences, and no slots that are "
                                 "reserved for pending jobs.")};
    if (!m_listing->hasProjects)
        sentences << Tr::tr("This one has no projects or applications either. The JSON form has them.");
    if (m_listing->mayBeShortened)
        sentences << Tr::tr("Names may be cut short, unless it was printed with -w.");
    const std::vector<JobListing::Job> &jobs = m_listing->running;
    if (!jobs.empty() && std::ranges::count(jobs, jobs.front().user, &JobListing::Job::user) == std::ssize(jobs))
        sentences << Tr::tr("All its running jobs are those of %1. Was -u all given?")
                         .arg(toText(m_listing->names[jobs.front().user]));
    return sentences;
}

} // namespace lsb
