#include "model/limits/names.h"

#include <QHashFunctions>
#include <QVarLengthArray>

#include <algorithm>

namespace lsb {

Names::Names(QList<int> ids)
{
    if (std::ranges::adjacent_find(std::as_const(ids), std::greater_equal()) != ids.cend()) {
        std::ranges::sort(ids);
        ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    }
    if (ids.size() == 1)
        m_only = ids.constFirst();
    else
        m_several = std::move(ids);
}

Names Names::of(int id)
{
    Q_ASSERT(id >= 0);
    Names names;
    names.m_only = id;
    return names;
}

Names Names::of(std::span<const int> ids)
{
    return ids.size() == 1 ? of(ids.front()) : Names(QList<int>(ids.begin(), ids.end()));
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
    QVarLengthArray<int> ids;
    Names open;
    for (const Names *part : parts) {
        if (part->isFinite())
            ids.append(part->ids().data(), std::ssize(part->ids()));
        else
            open = open | *part;
    }
    return open | of(ids);
}

bool Names::contains(int id) const
{
    return hasAll(sortOf(id)) != std::ranges::binary_search(ids(), id);
}

bool Names::isOpen() const
{
    return !isFinite() || std::ranges::any_of(ids(), [](int id) { return sortOf(id) != One; });
}

bool Names::isWithin(const Names &other) const
{
    if (!isFinite())
        return (m_sorts & ~other.m_sorts) == 0 && (*this - other).isEmpty();
    if (other.isFinite() && ids().size() > other.ids().size())
        return false;
    return std::ranges::all_of(ids(), [&](int id) { return other.contains(id); });
}

bool Names::intersects(const Names &other) const
{
    if (!isFinite() && !other.isFinite())
        return (m_sorts & other.m_sorts) != 0 || !(*this & other).isEmpty();
    const bool isSmaller = isFinite() && (!other.isFinite() || ids().size() <= other.ids().size());
    const Names &larger = isSmaller ? other : *this;
    return std::ranges::any_of(isSmaller ? ids() : other.ids(), [&](int id) { return larger.contains(id); });
}

Names Names::combined(const Names &other, unsigned (*operation)(unsigned, unsigned)) const
{
    const unsigned sorts = operation(m_sorts, other.m_sorts);
    QVarLengthArray<int> kept;
    const auto ownEnd = ids().end();
    const auto theirEnd = other.ids().end();
    auto own = ids().begin();
    auto theirs = other.ids().begin();
    while (own != ownEnd || theirs != theirEnd) {
        const bool isOwn = own != ownEnd && (theirs == theirEnd || *own <= *theirs);
        const bool isTheirs = theirs != theirEnd && (own == ownEnd || *theirs <= *own);
        const int id = isOwn ? *own : *theirs;
        const bool isIn =
            operation(unsigned(hasAll(sortOf(id)) != isOwn), unsigned(other.hasAll(sortOf(id)) != isTheirs)) != 0;
        if (isIn != bool(sorts >> sortOf(id) & 1U))
            kept << id;
        own += int(isOwn);
        theirs += int(isTheirs);
    }
    Names result = of(kept);
    result.m_sorts = sorts;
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
    const bool isApart = other.isEmpty() || (isFinite() && !intersects(other));
    return isApart ? *this : combined(other, [](unsigned a, unsigned b) { return a & ~b; });
}

std::size_t Names::hash() const
{
    return qHashBits(ids().data(), ids().size_bytes(), m_sorts);
}

} // namespace lsb
