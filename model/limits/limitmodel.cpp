#include "model/limits/limitmodel.h"

#include <numeric>
#include <set>

namespace lsb {

LimitModel::LimitModel(const Meaning &meaning, std::shared_ptr<NameTable> names, const Supposition &suppose)
    : m_meaning(meaning), m_names(names ? std::move(names) : std::make_shared<NameTable>(std::vector{meaning.cluster})),
      m_index(readCaps(suppose))
{
}

std::vector<const Cap *> LimitModel::readCaps(const Supposition &suppose)
{
    m_caps.reserve(2 * m_meaning.entries.size() + m_meaning.cluster->capRows.size());
    readLimits(m_meaning, *m_names, m_caps);
    const std::size_t limits = m_caps.size();
    readOtherFiles(*m_meaning.cluster, *m_names, m_caps);
    m_rivalries = settleRivalries(m_meaning, *m_names, m_caps);

    if (suppose)
        std::ranges::for_each(m_caps, [&](Cap &cap) { suppose(cap, *m_names); });
    m_leastOfRows.fill(unlimited);
    for (const Cap &cap : m_caps | std::views::drop(limits)) {
        if (cap.row && cap.type != Cap::Type::Unread && cap.countsEach(cap.row->domain))
            m_leastOfRows[cap.row->domain] = std::min(m_leastOfRows[cap.row->domain], cap.amount);
    }
    std::vector<const Cap *> all(m_caps.size());
    std::iota(all.begin(), all.end(), m_caps.data());
    return all;
}

std::vector<std::string_view> LimitModel::resources() const
{
    std::set<std::string_view> others;
    for (const Cap &cap : m_caps) {
        if (!cap.resource.empty() && cap.resource != slotsResource)
            others.insert(cap.resource);
    }
    std::vector<std::string_view> all{slotsResource};
    std::ranges::copy(others, std::back_inserter(all));
    return all;
}

const Cap *LimitModel::tighterCover(const Cap &cap, Kinds single) const
{
    single |= cap.singleKinds();
    const Cap *cover = coverOfWhole(cap, single);
    for (const Domain kind : consumerKinds) {
        if (!cover && cap.countsEach(kind) && m_leastOfRows[kind] < cap.amount && cap.resource == slotsResource)
            cover = coverOfEachName(cap, kind, single);
    }
    return cover;
}

const Cap *LimitModel::coverOfWhole(const Cap &cap, Kinds single) const
{
    Activity open = cap.during;
    const Cap *cover = nullptr;
    m_index.findTighter(cap, [&](const Cap &tight) {
        const bool isPolicy = tight.type != Cap::Type::Bar && tight.type != Cap::Type::Absence;
        if (tight.limit == cap.limit || !isPolicy || tight.trust != Cap::Trust::Certain
            || !tight.counts(cap.jobs, single) || tight.during.overlaps(open) == Overlap::Never)
            return false;
        open = open & ~tight.during;
        cover = open.isNever() ? &tight : nullptr;
        return cover != nullptr;
    });
    return cover;
}

/// Each user, queue or host may have a row of its own in another file. The loosest of those stands for all.
const Cap *LimitModel::coverOfEachName(const Cap &cap, Domain kind, Kinds single) const
{
    const Names &names = cap.jobs[kind]->listed;
    if (names.isOpen() || names.ids().size() < 2)
        return nullptr;
    const Cap *loosest = nullptr;
    for (const int id : names.ids()) {
        const NameSet one = NameSet::of(Names::of(id));
        Cap part = cap;
        part.jobs[kind] = &one;
        const Cap *cover = coverOfWhole(part, single);
        if (!cover || !cover->row)
            return nullptr;
        loosest = !loosest || cover->amount > loosest->amount ? cover : loosest;
    }
    return loosest;
}

std::optional<JobSet> LimitModel::ownersOf(std::string_view serviceClass) const
{
    const Cluster &cluster = *m_meaning.cluster;
    const auto owners = cluster.classOwners.find(serviceClass);
    if (owners == cluster.classOwners.end())
        return std::nullopt;
    JobSet jobs{};
    for (const auto &[kind, list] : owners->second)
        jobs[kind] = m_names->list(cluster, kind, list);
    return jobs;
}

} // namespace lsb
