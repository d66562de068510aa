#include "model/compare/effects.h"
#include "model/compare/poolfacts.h"
#include "model/compare/rightfacts.h"
#include "model/schema/units.h"

namespace lsb {

namespace {

/// Those of the new version, in all branches. None if the entry is added or removed.
auto keptValuesOf(const EntryPair &pair)
{
    return std::span(pair.entries.after).first(pair.isInBoth() ? pair.entries.after.size() : 0)
           | std::views::transform(&Entry::values) | std::views::join;
}

bool isList(const Value &value)
{
    return value.spec && value.spec->kind == ValueKind::Names && hasGroups(value.spec->domain) && value.isValid();
}

/// The key's list of users or hosts in one version, if it has the same all week. Else null.
const Value *onlyListOf(const EntryPair &pair, Version version, const KeySpec *key)
{
    if (!key || pair.entries[version].size() != 1)
        return nullptr;
    const std::vector<const Value *> lists = pair.entries[version].front()->valuesOf(key);
    return lists.size() == 1 && isList(*lists.front()) && lists.front()->inForce.isAlways() ? lists.front() : nullptr;
}

/// Whether two pools are of one licence. Nothing tells what their order does.
bool sharesLicence(const Snapshot &snapshot)
{
    std::map<std::string_view, const Entry *> owners;
    for (const Entry &pool : snapshot.liveEntries(SectionKind::Pool)) {
        for (const Value &type : pool.valuesOf(Key::Type)) {
            const std::string_view licence = parsePoolType(type.text).value_or(PoolType()).resource;
            if (!licence.empty() && owners.try_emplace(licence, &pool).first->second != &pool)
                return true;
        }
    }
    return false;
}

bool countsMemory(const Value &value)
{
    if (value.key() == Key::Type)
        return wholeNumber(parsePoolType(value.text).value_or(PoolType()).packageMemory).has_value();
    return value.key() == Key::ResSelect
           && (contains(value.text, "mem") || contains(value.text, "swp") || contains(value.text, "tmp"));
}

class SectionJudge
{
public:
    SectionJudge(const Impact &impact, const Impact::Options &options) : m_impact(impact), m_options(options) {}

    std::vector<Effect> judge()
    {
        const MeaningDiff &diff = m_impact.diff();
        const auto isChangedPool = [](const EntryPair &pair) {
            return !pair.changes.empty() && pair.shown().kind == SectionKind::Pool;
        };
        if (diff.poolOrder() || m_impact.clustersDiffer() || std::ranges::any_of(diff.pairs, isChangedPool))
            m_pools = PoolFacts::of(m_impact, m_options);

        std::vector<Effect> effects;
        for (const EntryPair &pair : diff.pairs) {
            Facts facts = pair.shown().kind == SectionKind::Limit ? Facts() : factsOf(pair);
            if (!facts.empty())
                effects.emplace_back(Effect::about(pair, m_impact.snapshotOf(pair))).facts = std::move(facts);
        }
        const QString pools = sectionSpec(SectionKind::Pool).name();
        if (!m_pools.isComplete)
            effects.push_back({.section = pools, .facts = {Unjudged{Unjudged::What::PoolTimes}}});
        if (diff.poolOrder() && !m_pools.movesHosts)
            effects.push_back({.section = pools, .facts = {factOfOrderAlone()}});
        return effects;
    }

private:
    Fact factOfOrderAlone() const
    {
        if (m_pools.isCertain && !sharesLicence(m_impact.snapshot(Version::After)))
            return Unmoved{Unmoved::Because::SameHosts};
        return MeaningMoved{MeaningMoved::In::PoolOrder};
    }

    Facts factsOf(const EntryPair &pair)
    {
        Facts facts = m_pools.byPool.contains(&pair) ? m_pools.byPool.at(&pair) : Facts();
        if (pair.changes.empty() && !m_impact.clustersDiffer())
            return facts;
        const auto isUnread = [](const MeaningChange &change) {
            return change.kind == MeaningChange::Kind::Value && !change.spec;
        };
        const bool isUnknown = pair.shown().kind == SectionKind::Unknown || std::ranges::any_of(pair.changes, isUnread);
        if (facts.empty() && !pair.changes.empty() && isUnknown)
            return {Unjudged{Unjudged::What::Lines}};
        const bool areNamesComparable =
            !m_impact.knowsGroupsOnce(Domain::User) && !m_impact.knowsGroupsOnce(Domain::Host);
        if (pair.shown().kind == SectionKind::Reservation && (!pair.changes.empty() || areNamesComparable))
            std::ranges::move(rights().movedBy(pair), std::back_inserter(facts));
        if (pair.shown().kind == SectionKind::Usage && !pair.changes.empty())
            addCounting(pair, facts);
        if (m_impact.clustersDiffer())
            addWhatOtherFilesChange(pair, facts);
        if (facts.empty() && !pair.changes.empty())
            facts.push_back(factOfTextAlone(pair));
        return facts;
    }

    const Rights &rights()
    {
        if (!m_rights)
            m_rights.emplace(m_impact);
        return *m_rights;
    }

    bool isRespelt(const EntryPair &pair, const KeySpec *key) const
    {
        const Value *before = onlyListOf(pair, Version::Before, key);
        const Value *after = onlyListOf(pair, Version::After, key);
        return before && after && setOf(Version::Before, *before)->isSameAs(*setOf(Version::After, *after));
    }

    Fact factOfTextAlone(const EntryPair &pair) const
    {
        auto because = Unmoved::Because::OnlyNameOrDescription;
        for (const MeaningChange &change : pair.changes) {
            const bool isProse = change.spec && change.spec->kind == ValueKind::Prose;
            if (isRespelt(pair, change.spec))
                because = Unmoved::Because::SameMembers;
            else if (change.kind != MeaningChange::Kind::Renamed && !isProse)
                return MeaningMoved{MeaningMoved::In::Text, &pair};
        }
        return Unmoved{because};
    }

    /// For each method that the entry sets, the minutes in which it does. The rest is the cluster's default.
    std::map<Counting::Method, WeekSet> methodsOf(const EntryPair &pair, Version version) const
    {
        std::map<Counting::Method, WeekSet> methods;
        WeekSet rest = WeekSet::wholeWeek();
        for (const Entry *entry : pair.entries[version]) {
            for (const Timed<Settings> &settings : settingsOf(*entry, m_impact.week())) {
                WeekSet &minutes = methods[Counting::of(settings.value).method];
                minutes = minutes | (settings.during & rest);
                rest = rest - settings.during;
            }
        }
        methods[Counting::Method::ClusterDefault] = methods[Counting::Method::ClusterDefault] | rest;
        return methods;
    }

    std::vector<const Cap *> capsOn(std::string_view resource, const WeekSet &during) const
    {
        // A limit has keys of its own for mem, swp and tmp.
        const std::string key = upperCased(resource);
        std::vector<const Cap *> caps;
        for (const Cap &cap : m_impact.limits(Version::After).caps()) {
            const bool isOnIt = cap.resource == resource || (isMemory(key) && cap.resource.starts_with(key));
            if (isOnIt && m_impact.week().minutesOf(cap.during).intersects(during))
                caps.push_back(&cap);
        }
        return caps;
    }

    void addCounting(const EntryPair &pair, Facts &facts) const
    {
        const std::string_view resource = pair.shown().name;
        for (const auto &[before, oldMinutes] : methodsOf(pair, Version::Before)) {
            for (const auto &[after, newMinutes] : methodsOf(pair, Version::After)) {
                const WeekSet during = oldMinutes & newMinutes;
                if (before != after && !during.isEmpty())
                    facts.emplace_back(CountingChanged{resource, {before, after}, during, capsOn(resource, during)});
            }
        }
    }

    const NameSet *setOf(Version version, const Value &list) const
    {
        return m_impact.names().list(m_impact.cluster(version), list.spec->domain, list.text);
    }

    /// Null stands for any name.
    void addIfDiffering(MembersChanged fact, const Versions<const NameSet *> &sets, Facts &facts) const
    {
        const NameSet &before = sets.before ? *sets.before : m_impact.names().any(fact.kind);
        const NameSet &after = sets.after ? *sets.after : m_impact.names().any(fact.kind);
        fact.members = {m_impact.present(Version::Before, fact.kind, before.listed),
                        m_impact.present(Version::After, fact.kind, after.listed)};
        const auto isSame = [&](const MembersChanged *known) {
            return known->key == fact.key && known->serviceClass == fact.serviceClass && known->members == fact.members;
        };
        if (!m_impact.knowsGroupsOnce(fact.kind) && !before.isSameAs(after)
            && std::ranges::none_of(allOf<MembersChanged>(facts), isSame))
            facts.emplace_back(std::move(fact));
    }

    void addOwnersOf(std::string_view serviceClass, Facts &facts) const
    {
        const std::optional<JobSet> before = m_impact.limits(Version::Before).ownersOf(serviceClass);
        const std::optional<JobSet> after = m_impact.limits(Version::After).ownersOf(serviceClass);
        if (!before || !after)
            return;
        const bool isWritten = m_impact.cluster(Version::Before).classOwners.find(serviceClass)->second
                               != m_impact.cluster(Version::After).classOwners.find(serviceClass)->second;
        for (const Domain kind : consumerKinds)
            addIfDiffering({nullptr, nullptr, serviceClass, kind, {}, isWritten}, {(*before)[kind], (*after)[kind]},
                           facts);
    }

    /// The same list can hold other names, and the same number can be another amount of memory.
    void addWhatOtherFilesChange(const EntryPair &pair, Facts &facts) const
    {
        const bool areListsTold = !allOf<RightMoved>(facts).empty() || !allOf<HostsMoved>(facts).empty();
        for (const Value &value : keptValuesOf(pair)) {
            const bool isRewritten = std::ranges::count(pair.changes, value.spec, &MeaningChange::spec) > 0;
            // Hosts that an earlier pool takes are no loss.
            const bool isCounted = value.key() == Key::Hosts && pair.shown().kind == SectionKind::Pool
                                   && m_pools.isComplete && !m_pools.uncounted.contains(&pair);
            if (isList(value) && !isRewritten && !areListsTold && !isCounted)
                addIfDiffering({&pair, value.spec, {}, value.spec->domain},
                               {setOf(Version::Before, value), setOf(Version::After, value)}, facts);
            if (value.key() != Key::Distribution)
                continue;
            for (const Pair &share : parsePairs(value.text).pairs)
                addOwnersOf(share.name, facts);
        }
        const Versions<MemoryUnit> unit{m_impact.snapshot(Version::Before).unitOf(Key::Mem),
                                        m_impact.snapshot(Version::After).unitOf(Key::Mem)};
        if (unit.differ() && std::ranges::any_of(keptValuesOf(pair), countsMemory))
            facts.emplace_back(MeaningMoved{MeaningMoved::In::MemoryUnit, &pair});
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    PoolFacts m_pools;
    std::optional<Rights> m_rights;
};

} // namespace

std::vector<Effect> sectionEffectsOf(const Impact &impact, const Impact::Options &options)
{
    return SectionJudge(impact, options).judge();
}

} // namespace lsb
