#include "model/config/guarantees.h"

#include "model/limits/cap.h"

namespace lsb {

namespace {

std::vector<Guarantee> guaranteesIn(const std::vector<Pool> &pools)
{
    std::vector<Guarantee> all;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> positions;
    for (const Pool &pool : pools) {
        const auto [resource, each] = resourceOfUnit(pool.type.value_or(PoolType()));
        if (!pool.holds || !pool.isRead || !pool.type || resource.empty())
            continue;
        for (const Pool::Share &share : pool.shares) {
            if (!pool.isCertain(share))
                continue;
            const qint64 units = std::min(*share.units, pool.hasCertainSize() ? *pool.size() : qint64(largestNumber));
            const auto [position, isNew] = positions.try_emplace({share.written.name, resource}, all.size());
            Guarantee &guarantee =
                isNew ? all.emplace_back(Guarantee{share.written.name, resource}) : all[position->second];
            guarantee.amount = std::min(guarantee.amount + std::min<qint64>(units, largestNumber) * each, largestPool);
            guarantee.parts.push_back({{pool.entry, pool.sharesValue}, share.written, units, each});
        }
    }
    return all;
}

bool hasSameParts(const Guarantee &a, const Guarantee &b)
{
    const auto gistOf = [](const Guarantee::Part &part) {
        return std::tuple(part.share.text.data(), part.units, part.each);
    };
    return a.resource == b.resource && std::ranges::equal(a.parts, b.parts, {}, gistOf, gistOf);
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

std::vector<Guarantee> certainGuaranteesOf(const Pools &pools)
{
    const PoolPhases phases = PoolPhases::of({&pools.meaning()}, ClusterWeek(Moment()));
    // What is proved without knowing the zone holds in every zone.
    if (phases.isZoned || !phases.isComplete)
        return guaranteesIn(pools.at(std::nullopt));
    std::vector<Guarantee> all;
    for (const WeekSet &phase : phases.all) {
        const std::size_t earlier = all.size();
        for (Guarantee &guarantee : guaranteesIn(pools.at(Moment{phase.spans().front().begin}))) {
            guarantee.during = phase;
            const std::span<Guarantee> known = std::span(all).first(earlier);
            if (const auto same = std::ranges::find_if(known, std::bind_front(hasSameParts, std::cref(guarantee)));
                same != known.end())
                same->during = same->during | phase;
            else
                all.push_back(std::move(guarantee));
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
    const std::optional<JobSet> owners = ownersCeilings.limits().ownersOf(guarantee.serviceClass);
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
