#include "model/limits/nameclasses.h"

#include <algorithm>
#include <limits>

namespace lsb {

NameClasses::NameClasses(Names all, std::span<const Names *const> sets) : m_all(std::move(all))
{
    QList<int> mentioned(m_all.ids().begin(), m_all.ids().end());
    for (const Names::Sort sort : {Names::One, Names::Outside})
        mentioned << Names::idOf(0, sort);
    for (const Names *set : m_all.isFinite() ? sets.first(0) : sets)
        std::ranges::copy(set->ids(), std::back_inserter(mentioned));
    std::ranges::copy_if(Names(std::move(mentioned)).ids(), std::back_inserter(m_ids),
                         [this](int id) { return m_all.contains(id); });

    // Each set splits the classes that it has a part of.
    m_classAt.resize(m_ids.size());
    std::vector<std::pair<const Names *, int>> lastSplit(1);
    for (const Names *set : sets) {
        m_held.push_back(positionsOf(*set));
        for (const int position : m_held.back()) {
            int &own = m_classAt[position];
            if (lastSplit[own].first != set) {
                lastSplit[own] = {set, int(lastSplit.size())};
                lastSplit.emplace_back();
            }
            own = lastSplit[own].second;
        }
    }

    std::vector<int> numbers(lastSplit.size(), -1);
    for (std::size_t position = 0; position < m_ids.size(); ++position) {
        int &number = numbers[m_classAt[position]];
        if (number < 0) {
            number = size();
            m_sizes.push_back(0);
            m_members.emplace_back();
        }
        const int id = m_ids[position];
        m_classAt[position] = number;
        m_members[number] << id;
        m_sizes[number] += Names::sortOf(id) == Names::One && id != 0 ? 1 : std::numeric_limits<double>::infinity();
    }
    for (Classes &held : m_held) {
        std::erase_if(held,
                      [this](int position) { return m_members[m_classAt[position]].constFirst() != m_ids[position]; });
        for (int &position : held)
            position = m_classAt[position];
    }
}

std::vector<int> NameClasses::positionsOf(const Names &set) const
{
    std::vector<int> positions;
    if (set.isFinite() && set.ids().size() < m_ids.size()) {
        for (const int id : set.ids()) {
            if (const auto found = std::ranges::lower_bound(m_ids, id); found != m_ids.end() && *found == id)
                positions.push_back(int(found - m_ids.begin()));
        }
        return positions;
    }
    for (int position = 0; position < std::ssize(m_ids); ++position) {
        if (set.contains(m_ids[position]))
            positions.push_back(position);
    }
    return positions;
}

int NameClasses::classOf(int id) const
{
    const int own = std::ranges::binary_search(m_ids, id) ? id : Names::idOf(0, Names::sortOf(id));
    return m_classAt[std::ranges::lower_bound(m_ids, own) - m_ids.begin()];
}

Names NameClasses::namesOf(const Classes &classes) const
{
    if (std::ssize(classes) == size())
        return m_all;
    QList<int> ids;
    for (const int number : classes)
        ids += m_members[number];
    Names others;
    for (const Names::Sort sort : {Names::One, Names::Outside}) {
        if (ids.removeOne(Names::idOf(0, sort)))
            others = others | (m_all & Names::all(sort));
    }
    QList<int> mentioned;
    if (!others.isEmpty())
        std::ranges::copy_if(m_ids, std::back_inserter(mentioned), [](int id) { return Names::indexOf(id) != 0; });
    return (others - Names(std::move(mentioned))) | Names(std::move(ids));
}

} // namespace lsb
