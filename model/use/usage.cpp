#include "model/use/usage.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"

namespace lsb {

namespace {

/// Where a queue preempts, LSF leaves suspended jobs out of a user's own total, of MXJ, and of the jobs on hosts.
bool sparesSuspended(const Cap &cap)
{
    Kinds named = 0;
    for (const Domain kind : consumerKinds)
        named |= cap.jobs[kind] ? bitOf(kind) : 0;
    if (cap.resource == jobsResource)
        return named == bitOf(Domain::Host);
    return cap.type == Cap::Type::HostSize || (named == bitOf(Domain::User) && cap.singleKinds() == named);
}

} // namespace

/// Adds up the jobs. Those with the same user, queue, project and application look for their caps together.
class Usage::Tally
{
public:
    Tally(const Usage &usage, const std::vector<const Cap *> &caps)
        : m_listing(usage.listing()), m_names(usage.m_limits.names()), m_index(caps),
          m_cluster(*usage.snapshot().cluster)
    {
        for (std::vector<const NameSet *> &sets : m_sets)
            sets.resize(m_listing.names.size());
        m_hostIds.resize(m_listing.names.size());
        for (const JobListing::Share &share : m_listing.shares) {
            // Only caps that hold all of a condensed group or none are counted, so any of its hosts will do.
            const Names &hosts = setOf(Domain::Host, share.host)->listed;
            m_hostIds[share.host] = hosts.isFinite() && !hosts.isEmpty() ? hosts.ids().front() : Names::idOf(0);
        }
    }

    using Key = std::pair<const Cap *, ByKind<int>>;
    struct Hash {
        std::size_t operator()(const Key &key) const
        {
            return qHashBits(key.second.data(), sizeof key.second, qHash(key.first));
        }
    };

    /// The jobs come user by user, so one run at a time tells who has the most.
    struct Count {
        qint64 used = 0;
        int lastUser = 0;
        qint64 lastUsed = 0;
        int topUser = 0;
        qint64 topUsed = 0;

        void add(int user, qint64 amount)
        {
            used += amount;
            lastUsed = (std::exchange(lastUser, user) == user ? lastUsed : 0) + amount;
            if (lastUsed > topUsed)
                std::tie(topUser, topUsed) = std::pair(user, lastUsed);
        }
    };

    std::unordered_map<Key, Count, Hash> count() &&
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
    /// A name in a listing is one user, even if a group has it too. A condensed host group stands for its hosts.
    const NameSet *setOf(Domain kind, int name)
    {
        const NameSet *&set = m_sets[kind][name];
        if (!set && kind == Domain::Host && m_cluster.hosts.group(m_listing.names[name]))
            set = m_names.list(m_cluster, kind, m_listing.names[name]);
        if (!set) {
            const std::string &text = m_listing.names[name];
            const bool isOutside = name == 0 || (kind == Domain::Host && isRemoteHost(text));
            set =
                m_names.kept(NameSet::of(Names::of(m_names.idOf(kind, text, isOutside ? Names::Outside : Names::One))));
        }
        return set;
    }

    void addAlike(std::span<const JobListing::Job> jobs)
    {
        QList<int> hosts;
        for (const JobListing::Job &job : jobs) {
            for (const JobListing::Share &share : m_listing.sharesOf(job))
                hosts << m_hostIds[share.host];
        }
        const NameSet anyOfThem{.listed = Names(std::move(hosts))};
        const JobListing::Job &first = jobs.front();
        JobSet own{};
        own[Domain::User] = setOf(Domain::User, first.user);
        own[Domain::Queue] = setOf(Domain::Queue, first.queue);
        own[Domain::Host] = &anyOfThem;
        own[Domain::Project] = first.project == 0 ? nullptr : setOf(Domain::Project, first.project);
        own[Domain::App] = m_listing.hasApps ? setOf(Domain::App, first.app) : nullptr;
        for (const Cap *cap : m_index.capsOn(own, false)) {
            Key key{cap, {}};
            for (const Domain kind : consumerKinds)
                key.second[kind] =
                    kind != Domain::Host && cap->countsEach(kind) && own[kind] ? own[kind]->listed.ids().front() : 0;
            const bool countsSuspended = !m_cluster.preempts || !sparesSuspended(*cap);
            for (const JobListing::Job &job : jobs) {
                if (countsSuspended || !job.isSuspended)
                    add(key, job);
            }
        }
    }

    /// A job counts once in each counter in which it has slots.
    void add(Key key, const JobListing::Job &job)
    {
        const Cap &cap = *key.first;
        QVarLengthArray<int, 8> met;
        for (const JobListing::Share &share : m_listing.sharesOf(job)) {
            const int host = m_hostIds[share.host];
            if (cap.jobs[Domain::Host] && !cap.jobs[Domain::Host]->listed.contains(host))
                continue;
            key.second[Domain::Host] = cap.countsEach(Domain::Host) ? host : 0;
            if (cap.resource == slotsResource) {
                m_used[key].add(job.user, share.slotCount);
            } else if (!met.contains(key.second[Domain::Host])) {
                met << key.second[Domain::Host];
                m_used[key].add(job.user, 1);
            }
        }
    }

    const JobListing &m_listing;
    NameTable &m_names;
    CapIndex m_index;
    const Cluster &m_cluster;
    /// By the name's position in the listing.
    ByKind<std::vector<const NameSet *>> m_sets;
    std::vector<int> m_hostIds;
    std::unordered_map<Key, Count, Hash> m_used;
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
    : m_snapshot(std::move(snapshot)), m_listing(std::move(listing)), m_moment(moment), m_hostNames(m_listing->hosts()),
      m_limits(*m_snapshot, std::make_shared<NameTable>(std::vector{m_snapshot->cluster}, m_hostNames)),
      m_words(m_limits.names())
{
    for (const std::string &host : m_hostNames) {
        if (m_snapshot->cluster->hosts.group(host))
            m_condensed.push_back(m_limits.names().list(*m_snapshot->cluster, Domain::Host, host));
    }
    std::vector<const Cap *> counted;
    for (const Cap &cap : m_limits.caps()) {
        if (!isCounted(cap))
            continue;
        counted.push_back(&cap);
        if (!m_listing->running.empty() && !canTell(cap))
            m_untold.insert(sourceOf(cap));
        if (cap.files == m_snapshot.get())
            m_fullest.try_emplace(cap.limit->id);
    }
    addCounters(counted);
    for (const Counter &counter : m_counters)
        m_byNames[{sourceOf(*counter.cap), counter.names}] = &counter;
    for (const Counter &counter : m_counters | std::views::reverse) {
        if (counter.cap->files == m_snapshot.get())
            m_fullest[counter.cap->limit->id] = &counter;
    }
}

Usage::Source Usage::sourceOf(const Cap &cap)
{
    return {cap.value ? static_cast<const void *>(cap.value) : cap.slotCap, cap.subject};
}

/// Each once, although the pieces of a cap of another file can overlap.
void Usage::addCounters(const std::vector<const Cap *> &caps)
{
    std::vector<const Cap *> told;
    std::ranges::remove_copy_if(caps, std::back_inserter(told), [this](const Cap *cap) { return cannotTell(*cap); });
    std::set<Source> listed;
    for (const auto &[key, count] : Tally(*this, told).count()) {
        m_counters.push_back({key.first, key.second, count.used, isCertain(*key.first), count.topUser, count.topUsed});
        listed.insert(sourceOf(*key.first));
    }
    for (const Cap *cap : caps) {
        const bool isOpen = cannotTell(*cap) || (!m_listing->running.empty() && !isCertain(*cap));
        if (isOpen && listed.insert(sourceOf(*cap)).second)
            m_counters.push_back({cap, {}, std::nullopt, false});
    }
    const auto identityOf = [](const Counter &counter) { return std::pair(sourceOf(*counter.cap), counter.names); };
    std::ranges::sort(m_counters, {}, [&](const Counter &counter) {
        return std::tuple(identityOf(counter), !counter.isCertain, counter.cap);
    });
    const auto repeats = std::ranges::unique(m_counters, {}, identityOf);
    m_counters.erase(repeats.begin(), repeats.end());
    std::ranges::sort(m_counters, {},
                      [](const Counter &counter) { return std::tuple(-counter.fill(), counter.cap, counter.names); });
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
    const auto splits = [&](const NameSet *group) {
        const Applies holds = cap.jobs[Domain::Host]->holds(*group);
        return holds == Applies::Unknown || (holds == Applies::Yes && cap.countsEach(Domain::Host));
    };
    return !hangsOn(Domain::LicProject) && (m_listing->hasProjects || !hangsOn(Domain::Project))
           && (m_listing->hasApps || !hangsOn(Domain::App))
           && (!cap.jobs[Domain::Host] || std::ranges::none_of(m_condensed, splits));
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
    if (const auto own = m_byNames.find({sourceOf(cap), cannotTell(cap) ? ByKind<int>() : names});
        own != m_byNames.end()) {
        Counter counter = *own->second;
        counter.cap = &cap;
        return counter;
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
    if (!m_listing->hasProjects || !m_listing->hasApps)
        sentences << Tr::tr("This one lacks projects or applications. The JSON form has them.");
    if (!m_condensed.empty())
        sentences << Tr::tr("It has the group %1 in place of its hosts. With -X, bjobs names them.")
                         .arg(toText(m_condensed.front()->text));
    if (m_snapshot->cluster->hidesOthersJobs)
        sentences << Tr::tr(
            "With this SECURE_JOB_INFO_LEVEL, it has other users' jobs only if an administrator made it.");
    if (m_listing->mayBeShortened)
        sentences << Tr::tr("Names may be cut short, unless it was printed with -w.");
    const std::vector<JobListing::Job> &jobs = m_listing->running;
    if (!jobs.empty() && std::ranges::count(jobs, jobs.front().user, &JobListing::Job::user) == std::ssize(jobs))
        sentences << Tr::tr("All its running jobs are those of %1. Was -u all given?")
                         .arg(toText(m_listing->names[jobs.front().user]));
    return sentences;
}

} // namespace lsb
