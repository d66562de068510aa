#pragma once

#include <numeric>
#include <vector>

namespace lsb {

/// The numbers from 0 on, in sets that can be joined.
class DisjointSets
{
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    /// The least number of the item's set.
    std::size_t firstOf(std::size_t item)
    {
        while (m_parents[item] != item) {
            m_parents[item] = m_parents[m_parents[item]];
            item = m_parents[item];
        }
        return item;
    }

    void join(std::size_t a, std::size_t b)
    {
        const std::size_t first = firstOf(a);
        const std::size_t second = firstOf(b);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<std::size_t> m_parents;
};

} // namespace lsb
