#include "model/workspace/classtotals.h"

#include "model/config/guarantees.h"
#include "model/limits/ceilingtable.h"
#include "model/rules/capwords.h"

namespace lsb {

bool ClassTotal::isWhole() const
{
    return std::ranges::all_of(parts, [](const Part &part) { return part.amount.has_value(); });
}

std::pair<PoolType, qint64> unitOfTotal(const PoolType &type)
{
    const auto [resource, each] = resourceOfUnit(type);
    if (resource != slotsResource)
        return {type, 1};
    PoolType slotsType;
    slotsType.unit = PoolUnit::Slots;
    return {slotsType, each};
}

std::vector<ClassTotal> classTotalsOf(const Snapshot &snapshot, const PoolSizes &sizes, const Moment &moment)
{
    std::vector<ClassTotal> totals;
    std::map<std::pair<std::string, PoolType>, std::size_t> positions;
    for (const Pool &pool : sizes.pools()) {
        if (!pool.holds || !moment.isIn(pool.entry->activity))
            continue;
        const auto [unit, each] = unitOfTotal(pool.type.value_or(PoolType()));
        const PoolSize size = sizes.of(pool);
        const bool isInvented = size.origin == PoolSize::Origin::Assumed;
        const Allocation allocation = Allocation::of(pool.distribution, size.size);
        for (std::size_t index = 0; index < allocation.parts.size(); ++index) {
            const Share &share = pool.distribution.shares[index];
            const auto [position, isNew] = positions.try_emplace({share.name, unit}, totals.size());
            ClassTotal &total = isNew ? totals.emplace_back(ClassTotal{share.name, unit}) : totals[position->second];
            ClassTotal::Part &part =
                total.parts.emplace_back(ClassTotal::Part{pool.entry->id, snapshot.title(*pool.entry), {}});
            if (isInvented && share.amount.isPercent())
                continue;
            // A pool cannot give more than it has.
            const qint64 most = isInvented ? largestNumber : std::min<qint64>(size.size, largestNumber);
            part.amount = std::min(allocation.parts[index].total(), most) * each;
            total.guaranteed = std::min(total.guaranteed + *part.amount, largestPool);
            total.isCertain &= !pool.entry->activity.isUnknown() && (size.isCertain() || !share.amount.isPercent());
        }
    }
    return totals;
}

std::vector<ClassTotal> heldAgainstLimits(std::vector<ClassTotal> totals, const Snapshot &snapshot,
                                          const Moment &moment, const Budget &budget)
{
    if (snapshot.cluster->classOwners.empty())
        return totals;
    const LimitModel limits(snapshot);
    Ceilings ceilings(ceilingViews(limits), ClusterWeek(moment), budget);
    const WeekSet minute({{moment.minuteOfWeek, moment.minuteOfWeek + 1}});
    for (ClassTotal &total : totals) {
        const std::optional<JobSet> owners = limits.ownersOf(total.name);
        const std::string_view resource = resourceOfUnit(total.unit).first;
        if (!owners || resource.empty() || total.guaranteed == 0)
            continue;
        const auto guaranteed = double(total.guaranteed);
        const CeilingTable table(ceilings,
                                 {.jobs = *owners, .resource = resource, .within = minute, .enough = guaranteed});
        if (table.tiles().empty())
            continue;
        const Ceiling ceiling = table.ceilingOf(table.tiles().front());
        total.usable = {qint64(std::min(ceiling.amount, guaranteed)), ceiling.isCertain, {}, 0};
        if (ceiling.amount >= guaranteed || ceiling.by.empty())
            continue;
        const Cap &first = *ceiling.by.front();
        total.usable->heldBy = sourcesText(ceiling.by);
        total.usable->limit = first.files == &snapshot ? first.limit->id : 0;
    }
    return totals;
}

} // namespace lsb
