#include "model/limits/nameclasses.h"

#include "model/limits/partition.h"

#include <limits>

namespace lsb {

namespace {

constexpr std::array allSorts{Names::One, Names::Unlisted, Names::Outside};

double countOfId(int id)
{
    return Names::sortOf(id) == Names::One && id != 0 ? 1 : std::numeric_limits<double>::infinity();
}

} // namespace

NameClasses::NameClasses(std::span<const Names *const> sets)
{
    numberMentioned(sets);
    Partition partition(m_ids.size());
    m_held.reserve(sets.size());
    for (const Names *set : sets) {
        m_held.push_back({listedPositionsOf(*set), !set->isFinite()});
        partition.splitBy(m_held.back().listed);
    }
    m_classAt = partition.parts();
    m_members.resize(std::ranges::max(m_classAt) + 1);
    std::vector<bool> isFirstOfClass;
    for (std::size_t position = 0; position < m_ids.size(); ++position) {
        QList<int> &members = m_members[m_classAt[position]];
        isFirstOfClass.push_back(members.isEmpty());
        members << m_ids[position];
    }
    // Classes count in the order of their first members, so each list stays sorted.
    for (ClassSet &held : m_held) {
        std::erase_if(held.listed, [&](int position) { return !isFirstOfClass[position]; });
        for (int &position : held.listed)
            position = m_classAt[position];
    }
}

void NameClasses::numberMentioned(std::span<const Names *const> sets)
{
    m_positions.assign(allSorts.size(), 0);
    for (const Names *set : sets) {
        if (!set->ids().empty() && set->ids().back() >= std::ssize(m_positions))
            m_positions.resize(set->ids().back() + 1, -1);
        for (const int id : set->ids())
            m_positions[id] = 0;
    }
    for (int id = 0; id < std::ssize(m_positions); ++id) {
        if (m_positions[id] < 0)
            continue;
        m_positions[id] = int(m_ids.size());
        m_positionsBySort[Names::sortOf(id)].push_back(m_positions[id]);
        m_ids.push_back(id);
    }
}

/// The members of a finite set, and those whom any other leaves out. They are sorted.
std::vector<int> NameClasses::listedPositionsOf(const Names &set) const
{
    std::vector<int> positions;
    positions.reserve(set.ids().size());
    for (const int id : set.ids()) {
        if (set.isFinite() || set.hasAll(Names::sortOf(id)))
            positions.push_back(m_positions[id]);
    }
    for (const Names::Sort sort : allSorts) {
        if (set.isFinite() || set.hasAll(sort))
            continue;
        const auto known = std::ssize(positions);
        std::ranges::copy_if(m_positionsBySort[sort], std::back_inserter(positions),
                             [&](int position) { return !set.contains(m_ids[position]); });
        std::ranges::inplace_merge(positions, positions.begin() + known);
    }
    return positions;
}

int NameClasses::classOf(int id) const
{
    return m_classAt[m_positions[isMentioned(id) ? id : Names::idOf(0, Names::sortOf(id))]];
}

std::vector<ClassPart> NameClasses::partsOf(const Names &names) const
{
    std::vector<ClassPart> singles;
    for (const int id : names.ids()) {
        if (!names.hasAll(Names::sortOf(id)))
            singles.push_back({classOf(id), countOfId(id)});
    }
    for (const Names::Sort sort : allSorts) {
        if (!names.hasAll(sort))
            continue;
        for (const int position : m_positionsBySort[sort]) {
            if (names.contains(m_ids[position]))
                singles.push_back({m_classAt[position], countOfId(m_ids[position])});
        }
    }
    std::ranges::sort(singles, {}, &ClassPart::number);
    std::vector<ClassPart> parts;
    for (const ClassPart &single : singles) {
        if (!parts.empty() && parts.back().number == single.number)
            parts.back().size += single.size;
        else
            parts.push_back(single);
    }
    return parts;
}

Names NameClasses::namesIn(const Classes &classes, const Names &names) const
{
    const auto isInClasses = [&](int id) { return std::ranges::binary_search(classes, classOf(id)); };
    qsizetype members = 0;
    for (const int number : classes)
        members += m_members[number].size();
    Names unmentioned;
    for (const Names::Sort sort : allSorts) {
        if (isInClasses(Names::idOf(0, sort)))
            unmentioned = unmentioned | Names::all(sort);
    }
    QList<int> ids;
    if (names.isFinite() && (!unmentioned.isEmpty() || std::ssize(names.ids()) <= members)) {
        std::ranges::copy_if(names.ids(), std::back_inserter(ids), isInClasses);
        return Names(std::move(ids));
    }
    const auto isAsked = [&](int id) { return Names::indexOf(id) != 0 && names.contains(id); };
    for (const int number : classes)
        std::ranges::copy_if(m_members[number], std::back_inserter(ids), isAsked);
    if (unmentioned.isEmpty())
        return Names(std::move(ids));
    QList<int> mentioned;
    std::ranges::copy_if(m_ids, std::back_inserter(mentioned), [](int id) { return Names::indexOf(id) != 0; });
    return ((unmentioned & names) - Names(std::move(mentioned))) | Names(std::move(ids));
}

} // namespace lsb
