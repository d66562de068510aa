#include "model/compare/poolfacts.h"

#include "model/cluster/bitarrays.h"
#include "model/compare/lendingfacts.h"

namespace lsb {

namespace {

/// A pool in one version, at one time.
struct PoolState {
    /// Null where there is no such pool.
    const Pool *pool = nullptr;
    Names hosts = {};

    bool isCertain() const { return !pool || !pool->hosts || pool->hosts->isCertain(); }
    bool hasOpenSelection() const { return pool && pool->hosts && pool->hosts->hasOpenSelection; }
    std::optional<PoolType> type() const
    {
        return pool ? std::optional(pool->type.value_or(PoolType())) : std::nullopt;
    }
    ShareMoved::Amount size() const { return {type(), pool ? pool->size() : 0}; }
    std::span<const Pool::Share> shares() const { return pool ? pool->shares : std::span<const Pool::Share>(); }
};

bool haveSameUnit(const Versions<ShareMoved::Amount> &amount)
{
    return !amount.before.type || !amount.after.type || amount.before.type == amount.after.type;
}

bool hasMoved(const Versions<ShareMoved::Amount> &amount)
{
    const bool isCounted = amount.before.units && amount.after.units;
    return (isCounted ? amount.before.units != amount.after.units : amount.before.written != amount.after.written)
           || (!haveSameUnit(amount) && (isCounted || !amount.after.written.empty()));
}

/// Nothing if it has the same hosts, or has both gained and lost some.
std::optional<bool> hasMoreHosts(const Versions<PoolState> &state)
{
    const bool gains = !state.after.hosts.isWithin(state.before.hosts);
    const bool loses = !state.before.hosts.isWithin(state.after.hosts);
    const bool hasFilter =
        state.before.pool->entry->find(Key::ResSelect) || state.after.pool->entry->find(Key::ResSelect);
    return gains == loses || hasFilter ? std::nullopt : std::optional(gains);
}

class PoolCounter
{
public:
    PoolCounter(const Impact &impact, const Impact::Options &options) : m_impact(impact), m_options(options)
    {
        for (const Version version : bothVersions) {
            if (!options.hosts.isEmpty())
                m_reported[version] = std::make_unique<Pools>(impact.snapshot(version), options.hosts);
        }
    }

    PoolFacts count() &&
    {
        const bool dependsOnZone = compareIn(m_impact.week());
        m_isOfOtherSeason = dependsOnZone && m_found.byPool.empty();
        if (m_isOfOtherSeason)
            compareIn(m_impact.week().inOtherSeason());
        for (const HostsMoved &moved : m_hosts) {
            for (const EntryPair *pool : {moved.pool.before, moved.pool.after}) {
                if (pool)
                    m_found.byPool[pool].emplace_back(moved);
            }
        }
        m_found.movesHosts = !m_hosts.empty();
        return std::move(m_found);
    }

private:
    using States = std::map<const EntryPair *, Versions<PoolState>>;

    /// What the facts of one share have in common over the week.
    struct ShareGist {
        const EntryPair *pool;
        std::string_view serviceClass;
        Versions<ShareMoved::Amount> amount;
        bool isCertain;
        std::optional<bool> isOfMoreHosts = {};

        auto operator<=>(const ShareGist &) const = default;
    };

    /// Returns whether the answer depends on the zone.
    bool compareIn(const ClusterWeek &week)
    {
        const PoolPhases phases =
            PoolPhases::of({&m_impact.snapshot(Version::Before), &m_impact.snapshot(Version::After)}, week);
        m_found.isComplete &= phases.isComplete;
        m_found.isCertain &= phases.isComplete && !phases.isZoned;
        for (const WeekSet &phase : phases.all) {
            if (m_options.budget.isStopped())
                break;
            // Each season is compared on its own, so the zone is taken as it is.
            const int minute = phase.spans().front().begin;
            const States states = statesAt({minute, week.offsetAt(minute)});
            for (const auto &[pair, state] : states) {
                compareShares(pair, state, phase);
                compareLending(pair, state, phase);
                compareSelection(pair, state);
            }
            compareHosts(states, phase);
        }
        return phases.isZoned;
    }

    States statesAt(const Moment &moment)
    {
        States states;
        for (const Version version : bothVersions) {
            const Pools &all = m_reported[version] ? *m_reported[version] : m_impact.snapshot(version).pools;
            const std::vector<Pool> &pools = all.at(moment);
            const bool knowsHosts = std::ranges::any_of(pools, [](const Pool &each) { return each.hosts.has_value(); });
            Names taken;
            for (const Pool &pool : pools) {
                if (!pool.holds || !pool.sharesValue)
                    continue;
                PoolState &state = states[m_impact.pairOf(pool.entry)][version];
                if (!state.pool)
                    state = {&pool, knowsHosts ? hostsOf(pool) : listedHostsOf(pool, version) - taken};
                if (!knowsHosts)
                    taken = taken | state.hosts;
                if (!knowsHosts || !state.isCertain()) {
                    m_found.isCertain = false;
                    m_found.uncounted.insert(m_impact.pairOf(pool.entry));
                }
            }
        }
        return states;
    }

    Names hostsOf(const Pool &pool) const
    {
        if (!pool.hosts)
            return {};
        QList<int> ids;
        for (const int id : positionsUnlike(pool.hosts->members, false))
            ids << m_impact.names().idOf(Domain::Host, pool.hosts->names->at(id).toStdString());
        return Names(std::move(ids));
    }

    /// Where no file tells the hosts, each name is taken for what it seems to be. Nothing tells what a filter takes.
    Names listedHostsOf(const Pool &pool, Version version) const
    {
        if (pool.type.value_or(PoolType()).unit == PoolUnit::Resource || pool.entry->find(Key::ResSelect))
            return {};
        return m_impact.membersOf(version, Domain::Host, pool.hostList.empty() ? "all" : pool.hostList);
    }

    bool mayHaveOwners(std::string_view serviceClass) const
    {
        return std::ranges::any_of(bothVersions, [&](Version version) {
            const Cluster &cluster = m_impact.cluster(version);
            return !cluster.complete.contains(Domain::ServiceClass)
                   || cluster.knows(Domain::ServiceClass, serviceClass);
        });
    }

    ShareMoved &addShare(const ShareGist &gist, const WeekSet &phase)
    {
        Facts &facts = m_found.byPool[gist.pool];
        const auto [position, isNew] = m_shares.try_emplace(gist, facts.size());
        if (isNew)
            facts.emplace_back(ShareMoved{gist.pool,
                                          gist.serviceClass,
                                          gist.amount,
                                          {},
                                          gist.isCertain,
                                          m_isOfOtherSeason,
                                          gist.isOfMoreHosts,
                                          mayHaveOwners(gist.serviceClass)});
        auto &share = std::get<ShareMoved>(facts[position->second]);
        share.during = share.during | phase;
        return share;
    }

    void compareShares(const EntryPair *pair, const Versions<PoolState> &state, const WeekSet &phase)
    {
        const bool isCertain = state.before.isCertain() && state.after.isCertain();
        if (const Versions<ShareMoved::Amount> size{state.before.size(), state.after.size()}; hasMoved(size)) {
            ShareMoved &resized = addShare({pair, {}, size, isCertain}, phase);
            resized.hosts = resized.hosts | state.after.hosts;
        }
        std::map<std::string_view, Versions<ShareMoved::Amount>> classes;
        std::set<std::string_view> inPercent;
        for (const Version version : bothVersions) {
            for (const Pool::Share &share : state[version].shares()) {
                classes[share.written.name][version] = {state[version].type(), share.units, share.written.amount};
                if (share.isPercent)
                    inPercent.insert(share.written.name);
            }
        }
        for (const auto &[name, amount] : classes) {
            if (hasMoved(amount))
                addShare({pair, name, amount, isCertain || !inPercent.contains(name)}, phase);
            else if (!amount.before.units && !amount.after.units && hasMoreHosts(state).has_value())
                addShare({pair, name, amount, true, hasMoreHosts(state)}, phase);
        }
    }

    void compareLending(const EntryPair *pair, const Versions<PoolState> &state, const WeekSet &phase)
    {
        if (!state.before.pool || !state.after.pool)
            return;
        for (LendingChanged &change : lendingChangesOf(m_impact, {state.before.pool, state.after.pool}, phase)) {
            Facts &facts = m_found.byPool[pair];
            const auto isSame = [&](const Fact &fact) {
                const auto *known = std::get_if<LendingChanged>(&fact);
                return known && known->term == change.term && known->direction == change.direction
                       && known->lending == change.lending;
            };
            if (const auto same = std::ranges::find_if(facts, isSame); same == facts.end())
                facts.emplace_back(std::move(change));
            else
                std::get<LendingChanged>(*same).during = std::get<LendingChanged>(*same).during | phase;
        }
    }

    void addHosts(const Versions<const EntryPair *> &pool, const Names &hosts, const WeekSet &phase)
    {
        if (hosts.isEmpty())
            return;
        const auto same = std::ranges::find_if(
            m_hosts, [&](const HostsMoved &known) { return known.pool == pool && known.hosts == hosts; });
        if (same == m_hosts.end())
            m_hosts.push_back({pool, hosts, phase});
        else
            same->during = same->during | phase;
    }

    void compareHosts(const States &states, const WeekSet &phase)
    {
        // A filter that comes or goes where no host is known takes hosts that we cannot name.
        const auto isUntold = [](const PoolState &state) {
            return state.pool && !state.pool->hosts && state.pool->entry->find(Key::ResSelect);
        };
        if (std::ranges::any_of(states | std::views::values, [&](const Versions<PoolState> &state) {
                return isUntold(state.before) != isUntold(state.after);
            }))
            return;
        std::map<const EntryPair *, Names> gained;
        for (const auto &[pair, state] : states) {
            if (!state.after.hosts.isWithin(state.before.hosts))
                gained[pair] = state.after.hosts - state.before.hosts;
        }
        for (const auto &[from, state] : states) {
            Names lost = state.before.hosts - state.after.hosts;
            for (auto &[to, hosts] : gained) {
                if (!lost.intersects(hosts))
                    continue;
                const Names passed = lost & hosts;
                addHosts({from, to}, passed, phase);
                lost = lost - passed;
                hosts = hosts - passed;
            }
            addHosts({from, nullptr}, lost, phase);
        }
        for (const auto &[to, hosts] : gained)
            addHosts({nullptr, to}, hosts, phase);
    }

    /// A RES_SELECT that we cannot evaluate may ask about what has changed.
    void compareSelection(const EntryPair *pair, const Versions<PoolState> &state)
    {
        const auto differs = [&](int id) {
            return m_impact.attributesDiffer(m_impact.names().nameOf(Domain::Host, id));
        };
        const bool isOpen = state.before.hasOpenSelection() || state.after.hasOpenSelection();
        if (!isOpen || !m_impact.clustersDiffer())
            return;
        const Names kept = state.before.hosts & state.after.hosts;
        if (std::ranges::any_of(kept.ids(), differs) && allOf<MeaningMoved>(m_found.byPool[pair]).empty())
            m_found.byPool[pair].emplace_back(MeaningMoved{MeaningMoved::In::HostAttributes, pair});
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    /// Where the output of bhosts tells the hosts better than the snapshots do.
    Versions<std::unique_ptr<Pools>> m_reported;
    /// Their positions among the facts of their pools.
    std::map<ShareGist, std::size_t> m_shares;
    std::vector<HostsMoved> m_hosts;
    bool m_isOfOtherSeason = false;
    PoolFacts m_found;
};

} // namespace

PoolFacts PoolFacts::of(const Impact &impact, const Impact::Options &options)
{
    return PoolCounter(impact, options).count();
}

} // namespace lsb
