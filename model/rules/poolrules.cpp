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
    const std::vector<ListedName> names = parseNames(hosts.text);
    return !namesAll(names) || std::ranges::any_of(names, &ListedName::isExcluded);
}

bool hasRemoteHosts(const Value &hosts)
{
    const std::vector<ListedName> names = parseNames(hosts.text);
    return std::ranges::any_of(names, [](const ListedName &n) { return !n.isExcluded() && isRemoteHost(n.name); });
}

} // namespace

void checkPools(const Meaning &meaning, Findings &findings)
{
    // Each pool that takes all hosts at a time when no earlier one does.
    std::vector<std::pair<const Entry *, Activity>> greedy;
    Activity taken = Activity::never();
    for (const Entry &pool : meaning.liveEntries(SectionKind::Pool)) {
        const Activity active = hostBased(pool);
        if (active.isUnknown())
            continue;
        const Activity starved = active & taken & ~pool.activityOf(Key::Hosts, hasRemoteHosts);
        if (!starved.isNever()) {
            const auto takesThen = [&](const auto &earlier) {
                return earlier.second.overlaps(starved) != Overlap::Never;
            };
            const Entry *taker = std::ranges::find_if(greedy, takesThen)->first;
            findings.add(Rule::StarvedPool, {&pool}, {taker->name}).when(starved.occurs()).against({taker});
        }
        if (pool.mayHide(Key::Hosts) || pool.mayHide(Key::ResSelect))
            continue;
        const Activity takesAll = active & ~pool.activityOf(Key::ResSelect) & ~pool.activityOf(Key::Hosts, leavesHosts);
        if (takesAll.exceeds(taken) != Overlap::Never) {
            greedy.emplace_back(&pool, takesAll);
            taken = taken | takesAll;
        }
    }
}

} // namespace lsb
