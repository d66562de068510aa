#include "model/ceilings/survey.h"

#include "model/ceilings/boundreader.h"

namespace lsb {

Survey::Survey(std::vector<SnapshotPointer> snapshots, std::vector<Domain> by, ClusterWeek week)
    : m_snapshots(std::move(snapshots)), m_by(std::move(by)), m_week(std::move(week))
{
    Q_ASSERT(m_by.size() <= consumerKinds);
    for (const SnapshotPointer &snapshot : m_snapshots)
        m_sides.push_back(snapshot.get());
    for (const Domain domain : m_by)
        m_classes.emplace_back(domain, m_sides);
    for (int side = 0; side < std::ssize(m_sides); ++side)
        BoundReader(*this, side).read();
    std::ranges::stable_sort(m_bounds, {},
                             [](const Bound &bound) { return std::pair(bound.kind, bound.amount.magnitude()); });
    if (m_sides.size() > 1)
        markChanges();
}

void Survey::markChanges()
{
    const auto effectOf = [](const Bound *bound) {
        return std::tie(bound->amount.whole, bound->amount.fraction, bound->reaches, bound->kind, bound->resource,
                        bound->during, bound->applies, bound->countsEach);
    };
    std::array<std::vector<const Bound *>, 2> sorted;
    for (const Bound &bound : m_bounds)
        sorted[bound.side].push_back(&bound);
    for (std::vector<const Bound *> &ofSide : sorted)
        std::ranges::sort(ofSide, {}, effectOf);
    for (Bound &bound : m_bounds)
        bound.isChanged = !std::ranges::binary_search(sorted[1 - bound.side], effectOf(&bound), {}, effectOf);
}

Domains Survey::lackedBy(const Entry &limit) const
{
    const auto lacked = m_lacked.find(&limit);
    return lacked == m_lacked.end() ? 0 : lacked->second;
}

std::vector<std::string_view> Survey::resources() const
{
    std::vector<std::string_view> all{slotsResource()};
    std::ranges::remove_copy(m_resources, std::back_inserter(all), slotsResource());
    return all;
}

} // namespace lsb
