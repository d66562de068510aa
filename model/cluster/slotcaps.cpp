#include "model/cluster/slotcaps.h"

#include "model/cluster/cluster.h"

namespace lsb {

namespace {

using Rank = CapRow::Rank;

/// In no order, and without regard to rank.
std::vector<GoverningRow> rowsFor(const Cluster &cluster, Domain domain, std::string_view name)
{
    const SlotCaps &caps = cluster.slotCaps;
    const NameSpace &space = cluster.spaceOf(domain);
    std::vector<GoverningRow> found = rowsNaming(cluster, domain, name);
    for (const int index : caps.wide) {
        const CapRow &row = caps.rows[index];
        if (row.domain != domain)
            continue;
        // A group's members may have rows of their own.
        const bool isOne = !space.group(name);
        const Applies applies = row.rank == Rank::Default ? Applies::Yes : space.holds(*space.group(row.subject), name);
        if (applies != Applies::No)
            found.push_back({&row, applies == Applies::Yes && (isOne || row.rank == Rank::WholeGroup)});
    }
    return found;
}

} // namespace

std::vector<GoverningRow> rowsNaming(const Cluster &cluster, Domain domain, std::string_view name)
{
    const SlotCaps &caps = cluster.slotCaps;
    const auto named = caps.named.find(domain);
    if (named == caps.named.end())
        return {};
    std::vector<GoverningRow> found;
    const auto [first, last] =
        named->second.equal_range(hasGroups(domain) ? cluster.spaceOf(domain).keyOf(name) : std::string(name));
    for (const auto &[key, row] : std::ranges::subrange(first, last))
        found.push_back({&caps.rows[row], true});
    return found;
}

std::vector<GoverningRow> rowsGoverning(const Cluster &cluster, Domain domain, std::string_view name,
                                        const std::function<bool(const Activity &)> &isActive)
{
    return prevailing(rowsFor(cluster, domain, name), isActive);
}

std::vector<GoverningRow> prevailing(std::vector<GoverningRow> found,
                                     const std::function<bool(const Activity &)> &isActive)
{
    std::erase_if(found, [&](const GoverningRow &each) { return !isActive(each.row->activity); });
    Rank sure = Rank::Default;
    Rank possible = Rank::Default;
    for (const auto &[row, isCertain] : found) {
        if (row->rank == Rank::WholeGroup)
            continue;
        possible = std::max(possible, row->rank);
        if (isCertain)
            sure = std::max(sure, row->rank);
    }
    std::erase_if(found, [&](const GoverningRow &each) { return each.row->rank < sure; });
    for (GoverningRow &each : found)
        each.isCertain &= each.row->rank >= possible;
    std::ranges::sort(found, {}, &GoverningRow::row);
    return found;
}

} // namespace lsb
