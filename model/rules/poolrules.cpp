#include "model/cluster/bitarrays.h"
#include "model/rules/checks.h"

namespace lsb {

namespace {

/// When LSF heeds the pool, and its TYPE is one that takes hosts.
Activity hostBased(const Entry &pool)
{
    Activity result = Activity::never();
    for (const Value &value : pool.valuesOf(Key::Type)) {
        if (const auto type = parsePoolType(value.text); type && type->unit != PoolUnit::Resource)
            result = result | value.inForce;
    }
    return result & ~pool.ignored;
}

bool leavesHosts(const Value &hosts)
{
    const ListedNames names = parseNames(hosts.text);
    return !namesAll(names) || std::ranges::any_of(names, &ListedName::isExcluded);
}

/// The hosts that earlier pools take by name, all week.
class TakenHosts
{
public:
    explicit TakenHosts(const NameSpace &hosts) : m_hosts(hosts), m_members(hosts.size()) {}

    void add(const Entry &pool, const ListedNames &names)
    {
        const QBitArray members = m_hosts.evaluate(names).sure;
        if (!isWithin(members, m_members)) {
            m_takers.emplace_back(&pool, members);
            m_members |= members;
        }
        if (std::ranges::any_of(names, &ListedName::isExcluded))
            return;
        for (const ListedName &listed : names)
            m_takerOfName.try_emplace(m_hosts.keyOf(listed.name), &pool);
    }

    /// One of the pools that together take all of these, or null.
    const Entry *takerOf(const ListedNames &names) const
    {
        const Entry *taker = nullptr;
        ListedNames rest;
        for (const ListedName &listed : names) {
            const auto named = m_takerOfName.find(m_hosts.keyOf(listed.text));
            if (named == m_takerOfName.end())
                rest.push_back(listed);
            else if (!taker)
                taker = named->second;
        }
        if (rest.empty())
            return taker;
        const QBitArray members = m_hosts.evaluate(rest).possible;
        if (!isWithin(members, m_members))
            return nullptr;
        for (auto earlier = m_takers.begin(); !taker && earlier != m_takers.end(); ++earlier) {
            if ((earlier->second & members).count(true) > 0)
                taker = earlier->first;
        }
        return taker;
    }

private:
    const NameSpace &m_hosts;
    QBitArray m_members;
    std::vector<std::pair<const Entry *, QBitArray>> m_takers;
    std::unordered_map<std::string, const Entry *> m_takerOfName;
};

/// Its one list of hosts, if that is understood and does not change with time.
const Value *steadyHostsOf(const Entry &pool)
{
    const Value *hosts = pool.find(Key::Hosts);
    const bool isSteady = hosts && hosts->isValid() && hosts->inForce == pool.activity;
    return isSteady && !pool.mayHide(Key::Hosts) ? hosts : nullptr;
}

bool hasRemoteHosts(const Value &hosts)
{
    const ListedNames names = parseNames(hosts.text);
    return std::ranges::any_of(names, [](const ListedName &n) { return !n.isExcluded() && isRemoteHost(n.name); });
}

} // namespace

void checkPools(const Meaning &meaning, Findings &findings)
{
    // Each pool that takes all hosts at a time when no earlier one does.
    std::vector<std::pair<const Entry *, Activity>> greedy;
    Activity taken = Activity::never();
    TakenHosts named(meaning.cluster->hosts);
    for (const Entry &pool : meaning.liveEntries(SectionKind::Pool)) {
        const Activity active = hostBased(pool);
        if (active.isUnknown())
            continue;
        const Activity starved = active & taken & ~pool.activityOf(Key::Hosts, hasRemoteHosts);
        const Value *hosts = active.isNever() ? nullptr : steadyHostsOf(pool);
        const ListedNames names = parseNames(hosts ? hosts->text : "");
        if (!starved.isNever()) {
            const auto takesThen = [&](const auto &earlier) {
                return earlier.second.overlaps(starved) != Overlap::Never;
            };
            const Entry *taker = std::ranges::find_if(greedy, takesThen)->first;
            findings.add(Rule::StarvedPool, {&pool}, {taker->name}).when(starved.occurs()).against({taker});
        } else if (const Entry *taker = hosts && !hasRemoteHosts(*hosts) ? named.takerOf(names) : nullptr) {
            findings.add(Rule::StarvedPool, {&pool}, {taker->name}).against({taker});
        }
        if (pool.mayHide(Key::Hosts) || pool.mayHide(Key::ResSelect))
            continue;
        if (hosts && active.isAlways() && !pool.find(Key::ResSelect))
            named.add(pool, names);
        const Activity takesAll = active & ~pool.activityOf(Key::ResSelect) & ~pool.activityOf(Key::Hosts, leavesHosts);
        if (takesAll.exceeds(taken) != Overlap::Never) {
            greedy.emplace_back(&pool, takesAll);
            taken = taken | takesAll;
        }
    }
}

} // namespace lsb
