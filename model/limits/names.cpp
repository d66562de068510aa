#include "model/limits/names.h"

#include <QHashFunctions>

#include <algorithm>

namespace lsb {

Names::Names(QList<int> ids) : m_ids(std::move(ids))
{
    if (std::ranges::adjacent_find(std::as_const(m_ids), std::greater_equal()) == m_ids.cend())
        return;
    std::ranges::sort(m_ids);
    m_ids.erase(std::unique(m_ids.begin(), m_ids.end()), m_ids.end());
}

Names Names::all(Sort sort)
{
    Names names;
    names.m_sorts = 1U << sort;
    return names;
}

Names Names::unionOf(std::span<const Names *const> parts)
{
    if (parts.size() == 1)
        return *parts.front();
    QList<int> ids;
    Names open;
    for (const Names *part : parts) {
        if (part->isFinite())
            ids += part->m_ids;
        else
            open = open | *part;
    }
    return open | Names(std::move(ids));
}

bool Names::contains(int id) const
{
    return hasAll(sortOf(id)) != std::ranges::binary_search(m_ids, id);
}

bool Names::isOpen() const
{
    return !isFinite() || std::ranges::any_of(m_ids, [](int id) { return sortOf(id) != One; });
}

bool Names::isWithin(const Names &other) const
{
    if (!isFinite())
        return (m_sorts & ~other.m_sorts) == 0 && (*this - other).isEmpty();
    if (other.isFinite() && m_ids.size() > other.m_ids.size())
        return false;
    return std::ranges::all_of(m_ids, [&](int id) { return other.contains(id); });
}

bool Names::intersects(const Names &other) const
{
    if (!isFinite() && !other.isFinite())
        return (m_sorts & other.m_sorts) != 0 || !(*this & other).isEmpty();
    const bool isSmaller = isFinite() && (!other.isFinite() || m_ids.size() <= other.m_ids.size());
    const Names &larger = isSmaller ? other : *this;
    return std::ranges::any_of(isSmaller ? m_ids : other.m_ids, [&](int id) { return larger.contains(id); });
}

Names Names::combined(const Names &other, unsigned (*operation)(unsigned, unsigned)) const
{
    Names result;
    result.m_sorts = operation(m_sorts, other.m_sorts);
    auto own = m_ids.begin();
    auto theirs = other.m_ids.begin();
    while (own != m_ids.end() || theirs != other.m_ids.end()) {
        const bool isOwn = own != m_ids.end() && (theirs == other.m_ids.end() || *own <= *theirs);
        const bool isTheirs = theirs != other.m_ids.end() && (own == m_ids.end() || *theirs <= *own);
        const int id = isOwn ? *own : *theirs;
        const bool isIn =
            operation(unsigned(hasAll(sortOf(id)) != isOwn), unsigned(other.hasAll(sortOf(id)) != isTheirs)) != 0;
        if (isIn != result.hasAll(sortOf(id)))
            result.m_ids << id;
        own += int(isOwn);
        theirs += int(isTheirs);
    }
    return result;
}

Names Names::operator|(const Names &other) const
{
    if (isEmpty() || other.isEmpty())
        return isEmpty() ? other : *this;
    return combined(other, [](unsigned a, unsigned b) { return a | b; });
}

Names Names::operator&(const Names &other) const
{
    return combined(other, [](unsigned a, unsigned b) { return a & b; });
}

Names Names::operator-(const Names &other) const
{
    return other.isEmpty() ? *this : combined(other, [](unsigned a, unsigned b) { return a & ~b; });
}

std::size_t Names::hash() const
{
    return qHashBits(m_ids.constData(), m_ids.size() * sizeof(int), m_sorts);
}

} // namespace lsb
