#include "model/edit/times/timing.h"

#include "model/base/tr.h"
#include "model/edit/times/conditionedits.h"
#include "model/structure/valueplaces.h"
#include "model/structure/valuetext.h"

namespace lsb {
namespace {

bool isTimedAmount(const Value &value)
{
    return value.isResource() || value.key() == Key::Distribution;
}

std::set<int> branchesOfAmounts(const Entry &entry)
{
    std::set<int> branches;
    for (const Value &value : entry.values | std::views::filter(isTimedAmount))
        branches.insert(value.branch);
    return branches;
}

/// The branch whose values stay when the entry's schedule goes.
int branchToKeep(const Snapshot &snapshot, const Entry &entry, Timing wanted)
{
    if (entry.branch != rootBranch)
        return entry.branch;
    std::set<int> branches = branchesOfAmounts(entry);
    branches.erase(rootBranch);
    const bool keepsFallback = wanted == Timing::Always && !snapshot.tree.branches[*branches.rbegin()].condition;
    return keepsFallback ? *branches.rbegin() : *branches.begin();
}

std::string conditionOf(const Tree &tree, int branch)
{
    if (const Condition *own = tree.branches[branch].condition)
        return std::string(own->text());
    const std::vector<int> &siblings = tree.blocks[tree.branches[branch].block].branches;
    std::string outside;
    for (const int sibling : siblings) {
        if (const Condition *other = tree.branches[sibling].condition)
            outside += (outside.empty() ? "!(" : " && !(") + std::string(other->text()) + ')';
    }
    return outside;
}

Plan varyFirstAmount(const Snapshot &snapshot, const Entry &entry, std::string_view condition)
{
    const auto first = std::ranges::find_if(entry.values, isTimedAmount);
    if (first == entry.values.end())
        return Plan::refused(Tr::tr("Set a value first."));
    return wrapValue(snapshot, entry, *first->spec, 0, condition);
}

} // namespace

int confiningBranchOf(const Entry &entry)
{
    const std::set<int> branches = branchesOfAmounts(entry);
    return entry.branch == rootBranch && branches.size() == 1 ? *branches.begin() : entry.branch;
}

std::optional<Timing> timingOf(const Snapshot &snapshot, const Entry &entry)
{
    const std::vector<int> branches = branchesOf(snapshot, entry);
    if (branches.empty())
        return Timing::Always;
    const auto blockOf = [&](int branch) { return snapshot.tree.branches[branch].block; };
    if (std::ranges::count(branches, blockOf(branches.front()), blockOf) < std::ssize(branches))
        return std::nullopt;
    if (entry.branch != rootBranch)
        return withNamesakes(snapshot, entry).size() > 1 ? Timing::Varies : Timing::Sometimes;
    const auto isOtherAndTimed = [](const Value &value) { return !isTimedAmount(value) && value.branch != rootBranch; };
    if (std::ranges::any_of(entry.values, isOtherAndTimed))
        return std::nullopt;
    return confiningBranchOf(entry) == rootBranch ? Timing::Varies : Timing::Sometimes;
}

std::vector<TimingStep> stepsToTiming(const Snapshot &snapshot, const Entry &entry, Timing wanted)
{
    const std::optional<Timing> present = timingOf(snapshot, entry);
    Q_ASSERT(present);
    if (present == wanted)
        return {};
    std::vector<TimingStep> steps;
    std::string condition = conditionFor(minutesOf({wanted == Timing::Sometimes ? usualNights : usualDays}));
    if (present != Timing::Always) {
        const int kept = branchToKeep(snapshot, entry, wanted);
        const std::vector<int> branches = branchesOf(snapshot, entry);
        const int index = int(std::ranges::find(branches, kept) - branches.begin());
        condition = conditionOf(snapshot.tree, kept);
        steps.emplace_back([index](const Snapshot &now, const Entry &own) { return removeCondition(now, own, index); });
    }
    if (wanted == Timing::Always)
        return steps;
    steps.emplace_back([wanted, condition](const Snapshot &now, const Entry &own) {
        // The user has declined the step before this one.
        if (timingOf(now, own) != Timing::Always)
            return Plan();
        return wanted == Timing::Varies ? varyFirstAmount(now, own, condition) : confineOnPurpose(now, own, condition);
    });
    return steps;
}

std::string conditionFor(const WeekSet &minutes)
{
    return spellCondition({spellMinutes(minutes, {}, {})});
}

Plan confineOnPurpose(const Snapshot &snapshot, const Entry &entry, std::string_view condition)
{
    Plan plan = confineEntry(snapshot, entry, condition);
    plan.aim.intend(SideEffect::SwitchesOff);
    return plan;
}

} // namespace lsb
