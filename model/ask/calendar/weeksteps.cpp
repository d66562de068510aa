#include "model/ask/calendar/weeksteps.h"

#include "model/ask/calendar/schedule.h"
#include "model/limits/ceilingtable.h"
#include "model/rules/capwords.h"
#include "model/structure/valueplaces.h"

#include <map>

namespace lsb {

WeekSteps stepsOf(const CeilingTable &table)
{
    std::map<double, std::pair<Ceiling, WeekSet>> byAmount;
    for (const CeilingTable::Tile &tile : table.tiles()) {
        const Ceiling ceiling = table.ceilingOf(tile);
        auto &[known, during] = byAmount.try_emplace(ceiling.amount, ceiling, WeekSet()).first->second;
        known.isCertain &= ceiling.isCertain;
        known.isBound |= ceiling.isBound;
        known.most = std::max(known.most, ceiling.most);
        during = during | *tile.minutes;
    }
    const std::string_view resource = table.question().resource;
    WeekSteps steps;
    for (const auto &[ceiling, during] : byAmount | std::views::values) {
        const QString label = withDoubt(ceiling, numberText(resource, ceiling.amount));
        steps.push_back({during, ceiling.amount, label, describe(ceiling, resource) + ", " + whenText(during)});
    }
    return steps;
}

WeekSteps stepsOf(const Snapshot &snapshot, const Entry &limit, const ClusterWeek &week)
{
    const auto isTimed = [](const Value &value) { return value.isResource() && value.branch != rootBranch; };
    const auto first = std::ranges::find_if(limit.values, isTimed);
    const std::string_view resource = first == limit.values.end() ? "" : firstAmountOf(snapshot, *first).resource;
    if (resource.empty())
        return {};

    std::map<double, WeekSet> byAmount;
    WeekSet rest = WeekSet::wholeWeek();
    for (const Entry *entry : withNamesakes(snapshot, limit)) {
        for (const Value *value : entry->valuesOf(first->spec)) {
            const ResourceAmount own = firstAmountOf(snapshot, *value);
            // Amounts of different resources have no common scale.
            if (own.resource != resource || value->activity.isUnknown())
                return {};
            const WeekSet during = week.minutesOf(value->inForce & ~entry->ignored);
            byAmount[own.amount] = byAmount[own.amount] | during;
            rest = rest - during;
        }
    }
    byAmount[unlimited] = rest;
    WeekSteps steps;
    for (const auto &[amount, during] : byAmount) {
        if (!during.isEmpty())
            steps.push_back(
                {during, amount, numberText(resource, amount), amountText(resource, amount) + ", " + whenText(during)});
    }
    return steps;
}

} // namespace lsb
