#include "model/pools/guarantees.h"

#include "model/limits/cap.h"
#include "model/pools/allocation.h"

namespace lsb {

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
    const std::unordered_map<EntryId, CountedSize> sizes = countPools(meaning, {});
    std::vector<Guarantee> all;
    for (const Entry &pool : meaning.liveEntries(SectionKind::Pool)) {
        const Value *shares = pool.find(Key::Distribution);
        const std::optional<PoolType> type =
            pool.find(Key::Type) ? parsePoolType(pool.find(Key::Type)->text) : std::nullopt;
        const auto isSteady = [](const Value &value) { return value.spec && value.inForce.isAlways(); };
        if (!shares || !type || !pool.ignored.isNever() || pool.incomplete
            || !std::ranges::all_of(pool.values, isSteady))
            continue;
        const auto counted = sizes.find(pool.id);
        const bool isCounted = counted != sizes.end() && counted->second.isCertain() && counted->second.size;
        const qint64 size = isCounted ? *counted->second.size : 0;
        const Distribution distribution = Distribution::parse(shares->text);
        const Allocation allocation = Allocation::of(distribution, size);
        const std::vector<Pair> pairs = parsePairs(shares->text).pairs;
        const auto [resource, each] = resourceOfUnit(*type);
        for (std::size_t index = 0; index < distribution.shares.size(); ++index) {
            if (isCounted || !distribution.shares[index].amount.isPercent())
                all.push_back(
                    {{&pool, shares},
                     pairs[index],
                     resource,
                     std::min(allocation.parts[index].total(), isCounted ? size : qint64(largestNumber)) * each});
        }
    }
    return all;
}

std::optional<Shortfall> shortfallOf(const LimitModel &limits, const Guarantee &guarantee, const ClusterWeek &week,
                                     const WeekSet &within)
{
    const std::optional<JobSet> owners = limits.ownersOf(guarantee.share.name);
    if (!owners || guarantee.resource.empty())
        return std::nullopt;
    const CeilingTable table({{&limits, Reading::Likely}, {&limits, Reading::Proved}},
                             {.jobs = *owners, .resource = guarantee.resource, .within = within}, week);
    std::optional<Shortfall> lowest;
    for (const CeilingTable::Tile &tile : table.tiles()) {
        const Sum &sum = tile.sums->front();
        if (tile.sums->back().amount != sum.amount || sum.amount >= double(guarantee.amount))
            continue;
        if (!lowest || qint64(sum.amount) < lowest->usable)
            lowest = {qint64(sum.amount), sum.by, {}};
        if (qint64(sum.amount) == lowest->usable)
            lowest->during = lowest->during | table.minutesOf(tile);
    }
    return lowest;
}

} // namespace lsb
