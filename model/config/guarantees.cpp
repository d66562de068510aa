#include "model/config/guarantees.h"

#include "model/limits/cap.h"
#include "model/pools/allocation.h"

namespace lsb {

namespace {

/// Without a moment, only those of the pools that are the same all week.
std::vector<Guarantee> guaranteesAt(const Meaning &meaning, const std::optional<Moment> &moment)
{
    const std::unordered_map<EntryId, CountedSize> sizes = countPools(meaning, {}, moment);
    const auto isSteady = [&](const Value &value) {
        return value.spec && (moment ? value.isValid() && !value.activity.isUnknown() : value.inForce.isAlways());
    };
    std::vector<Guarantee> all;
    for (const Entry &pool : meaning.liveEntries(SectionKind::Pool)) {
        const Value *shares = valueAt(pool, Key::Distribution, moment.value_or(Moment()));
        const std::optional<PoolType> type = parsePoolType(textAt(pool, Key::Type, moment.value_or(Moment())));
        const bool holds = moment ? holdsAt(pool, *moment) : pool.ignored.isNever();
        if (!shares || !type || !holds || pool.incomplete || !std::ranges::all_of(pool.values, isSteady))
            continue;
        const auto counted = sizes.find(pool.id);
        const bool isCounted = counted != sizes.end() && counted->second.isCertain();
        const qint64 size = isCounted ? counted->second.size.value_or(0) : 0;
        const Distribution distribution = Distribution::parse(shares->text);
        const Allocation allocation = Allocation::of(distribution, size);
        const std::vector<Pair> pairs = parsePairs(shares->text).pairs;
        const auto [resource, each] = resourceOfUnit(*type);
        for (std::size_t index = 0; index < distribution.shares.size(); ++index) {
            const qint64 units = std::min(allocation.parts[index].total(), isCounted ? size : qint64(largestNumber));
            if (isCounted || !distribution.shares[index].amount.isPercent())
                all.push_back({{&pool, shares}, pairs[index], resource, units * each});
        }
    }
    return all;
}

} // namespace

std::pair<std::string_view, qint64> resourceOfUnit(const PoolType &type)
{
    const qint64 each =
        type.unit == PoolUnit::Package ? std::min(wholeNumber(type.packageSlots).value_or(0), largestNumber) : 1;
    if (type.unit == PoolUnit::Hosts || each == 0)
        return {};
    return {type.unit == PoolUnit::Resource ? type.resource : slotsResource, each};
}

std::vector<Guarantee> certainGuaranteesOf(const Meaning &meaning)
{
    const PoolPhases phases = PoolPhases::of({&meaning}, ClusterWeek(Moment()));
    // What is proved without knowing the zone holds in every zone.
    if (phases.isZoned || !phases.isComplete)
        return guaranteesAt(meaning, std::nullopt);
    std::vector<Guarantee> all;
    std::map<std::tuple<const char *, std::string_view, qint64>, std::size_t> positions;
    for (const WeekSet &phase : phases.all) {
        for (Guarantee &guarantee : guaranteesAt(meaning, Moment{phase.spans().front().begin})) {
            guarantee.during = phase;
            const auto [known, isNew] =
                positions.try_emplace({guarantee.share.text.data(), guarantee.resource, guarantee.amount}, all.size());
            if (isNew)
                all.push_back(guarantee);
            else
                all[known->second].during = all[known->second].during | phase;
        }
    }
    return all;
}

Ceilings ownersCeilings(const LimitModel &limits, const ClusterWeek &week, Budget budget)
{
    return {{{&limits, Reading::Likely}, {&limits, Reading::Proved}}, week, std::move(budget)};
}

std::optional<Shortfall> shortfallOf(Ceilings &ownersCeilings, const Guarantee &guarantee)
{
    const std::optional<JobSet> owners = ownersCeilings.limits().ownersOf(guarantee.share.name);
    if (!owners || guarantee.resource.empty())
        return std::nullopt;
    const CeilingTable table(ownersCeilings, {.jobs = *owners,
                                              .resource = guarantee.resource,
                                              .within = guarantee.during,
                                              .enough = double(guarantee.amount)});
    std::optional<Shortfall> lowest;
    for (const CeilingTable::Tile &tile : table.tiles()) {
        const Sum &sum = tile.sums->front();
        if (std::ranges::any_of(*tile.sums, &Sum::isBound))
            return std::nullopt;
        if (tile.sums->back().amount != sum.amount || sum.amount >= double(guarantee.amount))
            continue;
        if (!lowest || qint64(sum.amount) < lowest->usable)
            lowest = {qint64(sum.amount), sum.by, {}};
        if (qint64(sum.amount) == lowest->usable)
            lowest->during = lowest->during | *tile.minutes;
    }
    return lowest;
}

} // namespace lsb
