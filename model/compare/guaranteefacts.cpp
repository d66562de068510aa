#include "model/compare/guaranteefacts.h"

#include "model/config/guarantees.h"
#include "parser/weekparts.h"

namespace lsb {

namespace {

/// What one share adds to a class's guarantee, or takes from it.
struct Step {
    const WeekSet *during;
    /// Its sign alone counts, unless it is counted.
    qint64 units;
    bool isCounted;
    bool isCertain;
};

using Steps = std::map<std::pair<std::string_view, PoolType>, std::vector<Step>>;

/// Packages count as their slots, so that they add up with those.
std::pair<PoolType, qint64> commonUnitOf(const PoolType &type)
{
    const qint64 slotsEach = type.unit == PoolUnit::Package ? resourceOfUnit(type).second : 0;
    return slotsEach > 0 ? std::pair(PoolType(), slotsEach) : std::pair(type, qint64(1));
}

/// Slots cannot be held against whole hosts.
bool keepsUnit(const ShareMoved &share)
{
    const auto [before, after] = share.amount;
    return !before.type || !after.type || commonUnitOf(*before.type).first == commonUnitOf(*after.type).first;
}

/// Two percentages of a size that is not known still have an order.
std::optional<Step> stepBetweenPercentages(const ShareMoved &share)
{
    const auto [before, after] = share.amount;
    if (before.units || after.units || before.type != after.type)
        return std::nullopt;
    if (share.isOfMoreHosts)
        return Step{&share.during, *share.isOfMoreHosts ? 1 : -1, false, false};
    const Versions<Amount> percent{parseAmount(before.written).value_or(Amount()),
                                   parseAmount(after.written).value_or(Amount())};
    const auto order = percent.after.magnitude() <=> percent.before.magnitude();
    return Step{&share.during, int(order > 0) - int(order < 0), false, false};
}

/// A number against a percentage of a size that is not known has no order.
bool hangsOnUnknownSize(const ShareMoved &share)
{
    const auto [before, after] = share.amount;
    return before.units.has_value() != after.units.has_value() && !before.written.empty() && !after.written.empty();
}

void addSteps(const ShareMoved &share, Steps &steps)
{
    if (const std::optional<Step> step = stepBetweenPercentages(share))
        return steps[{share.serviceClass, commonUnitOf(share.type()).first}].push_back(*step);
    if (hangsOnUnknownSize(share))
        return;
    for (const Version version : bothVersions) {
        const ShareMoved::Amount &amount = share.amount[version];
        if (!amount.type)
            continue;
        const auto [type, each] = commonUnitOf(*amount.type);
        const qint64 units = std::min<qint64>(amount.units.value_or(1), largestNumber) * each;
        steps[{share.serviceClass, type}].push_back(
            {&share.during, version == Version::After ? units : -units, amount.units.has_value(), share.isCertain});
    }
}

/// One for each direction, or just one where all steps are counted.
std::vector<std::pair<bool, std::optional<qint64>>> sumsAt(const std::vector<Step> &steps, int minute)
{
    double counted = 0;
    bool isCertain = true;
    std::set<bool> growths;
    for (const Step &step : steps) {
        if (!step.during->contains(minute) || step.units == 0)
            continue;
        isCertain &= step.isCertain && step.isCounted;
        if (step.isCounted)
            counted += double(step.units);
        else
            growths.insert(step.units > 0);
    }
    if (counted != 0)
        growths.insert(counted > 0);
    const auto by = qint64(std::min(std::abs(counted), double(largestPool)));
    std::vector<std::pair<bool, std::optional<qint64>>> sums;
    sums.reserve(growths.size());
    for (const bool grows : growths)
        sums.emplace_back(grows, isCertain ? std::optional(by) : std::nullopt);
    return sums;
}

std::vector<GuaranteeMoved> guaranteesMovedBy(const std::vector<const ShareMoved *> &shares)
{
    Steps byClass;
    for (const ShareMoved *share : shares) {
        if (!share->serviceClass.empty() && share->hasOwners && keepsUnit(*share))
            addSteps(*share, byClass);
    }
    std::vector<GuaranteeMoved> moved;
    for (const auto &[owner, steps] : byClass) {
        std::vector<const WeekSet *> times;
        std::ranges::transform(steps, std::back_inserter(times), &Step::during);
        std::map<std::pair<bool, std::optional<qint64>>, WeekSet> minutes;
        for (const WeekSet &part : partsOfWeek(times)) {
            for (const auto &sum : sumsAt(steps, part.spans().front().begin))
                minutes[sum] = minutes[sum] | part;
        }
        for (const auto &[sum, during] : minutes)
            moved.push_back({owner.first, owner.second, sum.first, sum.second, during});
    }
    std::ranges::stable_sort(moved, {}, &GuaranteeMoved::grows);
    return moved;
}

} // namespace

Facts guaranteeFactsOf(const std::vector<const ShareMoved *> &shares, const Snapshot &after)
{
    Facts facts;
    std::set<std::pair<std::string_view, std::string_view>> growing;
    for (const GuaranteeMoved &moved : guaranteesMovedBy(shares)) {
        facts.emplace_back(moved);
        if (moved.grows)
            growing.emplace(moved.serviceClass, resourceOfUnit(moved.type).first);
    }
    for (const ShareMoved *share : shares) {
        if (hangsOnUnknownSize(*share))
            facts.emplace_back(Unjudged{.what = Unjudged::What::PoolSize, .serviceClass = share->serviceClass});
    }
    if (growing.empty())
        return facts;
    for (const Finding &finding : after.findings) {
        const Guarantee *guarantee = finding.unusable ? &finding.unusable->guarantee : nullptr;
        if (guarantee && growing.erase({guarantee->serviceClass, guarantee->resource}) > 0)
            facts.emplace_back(GuaranteeUnused{finding.unusable.get()});
    }
    return facts;
}

} // namespace lsb
