#include "model/ask/poolchanges.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/cluster/bitarrays.h"
#include "model/structure/timewords.h"
#include "model/words/capwords.h"
#include "model/words/jobwords.h"
#include "model/words/sentence.h"

namespace lsb {

namespace {

/// A pool in one version, at one time.
struct PoolState {
    /// Nothing where there is no such pool.
    std::optional<PoolType> type;
    std::optional<qint64> size = 0;
    bool isCertain = true;
    Names hosts;
    bool hasOpenSelection = false;
    /// By the class: what it comes to if that is known, and as it is written.
    std::map<std::string, std::pair<std::optional<qint64>, QString>> shares;
};

/// Sentences in the order in which they come, each with the minutes for which it was said.
class TimedSentences
{
public:
    void add(const QString &text, const WeekSet &minutes)
    {
        const auto same = std::ranges::find(m_all, text, &Timed::first);
        if (same == m_all.end())
            m_all.emplace_back(text, minutes);
        else
            same->second = same->second | minutes;
    }

    QStringList texts() const
    {
        QStringList texts;
        for (const auto &[text, minutes] : m_all)
            texts << text + timeSuffix(minutes) + '.';
        return texts;
    }

private:
    using Timed = std::pair<QString, WeekSet>;

    std::vector<Timed> m_all;
};

class PoolCounter
{
public:
    PoolCounter(const Impact &impact, const Impact::Options &options)
        : m_impact(impact), m_options(options), m_names(impact.limits(1).names()), m_words(m_names)
    {
        for (const int side : {0, 1}) {
            if (!options.hosts.isEmpty())
                m_reported[side].emplace(impact.snapshot(side), options.hosts);
        }
    }

    PoolChanges count() &&
    {
        const bool isOfOtherSeason = compareIn(m_impact.week()) && m_drafts.empty();
        if (isOfOtherSeason)
            compareIn(m_impact.week().inOtherSeason());
        for (auto &[pair, draft] : m_drafts) {
            PoolChange &change = m_changes.byPool[pair];
            change = {draft.counts.texts(), draft.movedHosts.texts(), std::move(draft.amounts)};
            if (isOfOtherSeason)
                change.counts << Tr::tr("This begins when the clocks change.");
        }
        return std::move(m_changes);
    }

private:
    struct Draft {
        TimedSentences counts;
        TimedSentences movedHosts;
        std::vector<Effect::Amount> amounts;
        /// Of the amounts, by who, the old and the new number, and whether these are certain.
        std::map<std::tuple<QString, double, double, bool>, std::size_t> positions;

        void add(const Effect::Amount &amount)
        {
            const auto [known, isNew] =
                positions.try_emplace({amount.who, amount.before, amount.after, amount.isCertain}, amounts.size());
            Effect::Amount &own = isNew ? amounts.emplace_back(amount) : amounts[known->second];
            own.during = own.during | amount.during;
        }
    };

    /// Returns whether the answer depends on the zone.
    bool compareIn(const ClusterWeek &week)
    {
        const PoolPhases phases = PoolPhases::of({&m_impact.snapshot(0), &m_impact.snapshot(1)}, week);
        m_changes.isComplete &= phases.isComplete;
        m_changes.isCertain &= phases.isComplete && !phases.isZoned;
        for (const WeekSet &phase : phases.all) {
            if (!m_options.budget.isStopped())
                compareIn(phase, week.momentAt(phase.spans().front().begin));
        }
        return phases.isZoned;
    }

    void compareIn(const WeekSet &phase, const Moment &moment)
    {
        // Each season is compared on its own, so the zone is taken as it is.
        const Moment exact{moment.minuteOfWeek, moment.utcOffset};
        for (const int side : {0, 1})
            m_pools[side] = (m_reported[side] ? *m_reported[side] : m_impact.snapshot(side).pools).at(exact);
        for (const EntryPair &pair : m_impact.diff().pairs) {
            if (pair.shown().kind != SectionKind::Pool)
                continue;
            const PoolState before = stateOf(pair, 0);
            const PoolState after = stateOf(pair, 1);
            compareShares(pair, before, after, phase);
            compareHosts(pair, before, after, phase);
        }
    }

    PoolState stateOf(const EntryPair &pair, int side)
    {
        const std::span<const Pool> pools = m_pools[side];
        const auto pool = std::ranges::find_if(
            pools, [&](const Pool &each) { return each.holds && m_impact.pairOf(each.entry) == &pair; });
        if (pool == pools.end() || !pool->sharesValue)
            return {};
        PoolState state{pool->type.value_or(PoolType()), std::nullopt};
        if (pool->hosts)
            takeHosts(*pool->hosts, state);
        m_changes.isCertain &=
            state.isCertain && std::ranges::any_of(pools, [](const Pool &each) { return each.hosts.has_value(); });
        for (const Pool::Share &share : pool->shares)
            state.shares[std::string(share.written.name)] = {share.units, toText(share.written.amount)};
        return state;
    }

    void takeHosts(const CountedSize &counted, PoolState &state)
    {
        state.size = counted.size;
        state.isCertain = counted.isCertain();
        state.hasOpenSelection = counted.hasOpenSelection;
        QList<int> ids;
        for (const int id : positionsUnlike(counted.members, false))
            ids << m_names.idOf(Domain::Host, counted.names->at(id).toStdString());
        state.hosts = Names(std::move(ids));
    }

    void compareShares(const EntryPair &pair, const PoolState &before, const PoolState &after, const WeekSet &phase)
    {
        const PoolType type = after.type.value_or(before.type.value_or(PoolType()));
        const std::string resource(
            std::array<std::string_view, 4>{slotsResource, "HOSTS", "PACKAGES", type.resource}[int(type.unit)]);
        const bool isCertain = before.isCertain && after.isCertain;
        bool hasAmounts = false;
        const auto change = [&](const QString &who, qint64 old, qint64 fresh) {
            hasAmounts = true;
            m_drafts[&pair].add({resource, double(old), double(fresh), who, phase, isCertain});
            const bool isOtherUnit = before.type && before.type->unit != type.unit;
            return who + ": "
                   + arrowText(isOtherUnit ? describeUnits(*before.type, old) : countText(old),
                               describeUnits(type, fresh));
        };
        QStringList parts;
        auto classes = before.shares;
        classes.insert(after.shares.begin(), after.shares.end());
        for (const std::string &name : classes | std::views::keys) {
            const decltype(classes)::mapped_type none{0, Tr::tr("no guarantee")};
            const auto &[old, oldText] = before.shares.contains(name) ? before.shares.at(name) : none;
            const auto &[fresh, freshText] = after.shares.contains(name) ? after.shares.at(name) : none;
            if (old && fresh && old != fresh)
                parts << change(toText(name), *old, *fresh);
            else if (oldText != freshText)
                parts << toText(name) + ": " + arrowText(oldText, freshText);
        }
        if (before.size && after.size && before.size != after.size)
            parts.prepend(change(Tr::tr("The pool"), *before.size, *after.size));
        const QString doubt = isCertain || !hasAmounts ? QString() : " (" + Tr::tr("uncertain") + ')';
        if (!parts.isEmpty())
            m_drafts[&pair].counts.add(parts.join("; ") + doubt, phase);
    }

    void compareHosts(const EntryPair &pair, const PoolState &before, const PoolState &after, const WeekSet &phase)
    {
        if (before.hosts != after.hosts) {
            m_changes.movesHosts = true;
            const QString hosts = before.hosts.isEmpty()
                                      ? m_words.describe(Domain::Host, after.hosts)
                                      : m_words.describeChange(Domain::Host, before.hosts, after.hosts);
            m_drafts[&pair].movedHosts.add(Tr::tr("Its hosts: %1").arg(hosts), phase);
        } else if ((before.hasOpenSelection || after.hasOpenSelection) && factsDiffer(after.hosts)) {
            m_drafts[&pair].counts.add(
                Tr::tr("Some of its hosts have another model, type or resource, so RES_SELECT may take others"), phase);
        }
    }

    /// Whether something differs that a RES_SELECT can ask about.
    bool factsDiffer(const Names &hosts) const
    {
        const auto factsOf = [&](int side, int id) {
            const Cluster &cluster = *m_impact.snapshot(side).cluster;
            const std::size_t own = cluster.hosts.idOf(m_names.nameOf(Domain::Host, id));
            const Cluster::Host host = own < cluster.hostFacts.size() ? cluster.hostFacts[own] : Cluster::Host();
            return std::tuple(host.type, host.model, host.resources);
        };
        return m_impact.clustersDiffer()
               && std::ranges::any_of(hosts.ids(), [&](int id) { return factsOf(0, id) != factsOf(1, id); });
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    NameTable &m_names;
    JobWords m_words;
    /// Where the output of bhosts tells the hosts better than the snapshots do.
    std::array<std::optional<Pools>, 2> m_reported;
    std::array<std::span<const Pool>, 2> m_pools;
    std::map<const EntryPair *, Draft> m_drafts;
    PoolChanges m_changes;
};

} // namespace

PoolChanges PoolChanges::of(const Impact &impact, const Impact::Options &options)
{
    return PoolCounter(impact, options).count();
}

} // namespace lsb
