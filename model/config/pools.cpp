#include "model/config/pools.h"

namespace lsb {

namespace {

std::vector<Activity> timesOfPools(const Meaning &meaning)
{
    std::vector<Activity> times;
    for (const Entry &pool : meaning.liveEntries(SectionKind::Pool)) {
        times.insert(times.end(), {pool.activity, pool.ignored});
        std::ranges::transform(pool.values, std::back_inserter(times), &Value::activity);
    }
    return times;
}

Pool poolAt(const Entry &entry, const std::optional<Moment> &moment)
{
    const auto valueOf = [&](Key key) { return moment ? valueAt(entry, key, *moment) : entry.find(key); };
    const auto textOf = [&](Key key) { return valueOf(key) ? valueOf(key)->text : std::string_view(); };
    const auto isRead = [&](const Value &value) {
        return value.spec && (moment ? value.isValid() && !value.activity.isUnknown() : value.inForce.isAlways());
    };
    return {.entry = &entry,
            .holds = moment ? holdsAt(entry, *moment) : !entry.ignored.isAlways(),
            .type = parsePoolType(textOf(Key::Type)),
            .sharesValue = valueOf(Key::Distribution),
            .distribution = Distribution::parse(textOf(Key::Distribution)),
            .hostList = textOf(Key::Hosts),
            .lending = Lending::of(textOf(Key::LoanPolicies)),
            .isRead =
                !entry.incomplete && (moment || entry.ignored.isNever()) && std::ranges::all_of(entry.values, isRead)};
}

std::vector<Pool::Share> sharesOf(const Pool &pool)
{
    const Allocation allocation = Allocation::of(pool.distribution, pool.size().value_or(0));
    const std::vector<Pair> pairs = parsePairs(pool.sharesValue ? pool.sharesValue->text : "").pairs;
    std::vector<Pool::Share> shares;
    for (std::size_t index = 0; index < pool.distribution.shares.size(); ++index) {
        const bool isPercent = pool.distribution.shares[index].amount.isPercent();
        const bool isKnown = pool.size() || !isPercent;
        shares.push_back(
            {pairs[index], isKnown ? std::optional(allocation.parts[index].total()) : std::nullopt, isPercent});
    }
    return shares;
}

} // namespace

const std::vector<Pool> &Pools::at(std::optional<Moment> moment) const
{
    const std::vector<Activity> times = timesOfPools(m_meaning);
    if (moment && moment->isZoneGuessed && std::ranges::any_of(times, &Activity::isZoned))
        moment.reset();
    std::vector<bool> holding;
    if (moment)
        std::ranges::transform(times, std::back_inserter(holding),
                               [&](const Activity &each) { return moment->isIn(each); });
    const std::scoped_lock lock(m_mutex);
    const auto known = m_resolved.find(holding);
    return known != m_resolved.end() ? known->second : m_resolved[holding] = resolve(moment);
}

const Pool *Pools::at(std::optional<Moment> moment, const Entry &entry) const
{
    const std::vector<Pool> &all = at(moment);
    const auto found = std::ranges::find(all, &entry, &Pool::entry);
    return found == all.end() ? nullptr : &*found;
}

std::vector<Pool> Pools::resolve(const std::optional<Moment> &moment) const
{
    std::unordered_map<const Entry *, CountedSize> sizes = countPools(m_meaning, m_report, moment);
    std::vector<Pool> pools;
    for (const Entry &entry : m_meaning.liveEntries(SectionKind::Pool)) {
        Pool &pool = pools.emplace_back(poolAt(entry, moment));
        if (const auto counted = sizes.find(&entry); counted != sizes.end())
            pool.hosts = std::move(counted->second);
        pool.shares = sharesOf(pool);
    }
    return pools;
}

} // namespace lsb
