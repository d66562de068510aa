#pragma once

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace lsb {

/// Items that are sorted into runs by a small number. Within a run, they keep their order.
template <typename Item>
class Runs
{
public:
    Runs() = default;

    explicit Runs(const std::vector<std::pair<int, Item>> &numbered) : m_items(numbered.size())
    {
        m_ends.resize(numbered.empty() ? 0 : std::ranges::max(numbered | std::views::keys) + 1);
        for (const int number : numbered | std::views::keys)
            ++m_ends[number];
        std::exclusive_scan(m_ends.begin(), m_ends.end(), m_ends.begin(), 0);
        for (const auto &[number, item] : numbered)
            m_items[m_ends[number]++] = item;
    }

    std::span<const Item> operator[](int number) const
    {
        if (number >= std::ssize(m_ends))
            return {};
        return std::span(m_items).first(m_ends[number]).subspan(number == 0 ? 0 : m_ends[number - 1]);
    }

    void sortEach()
    {
        for (int begin = 0; const int end : m_ends)
            std::sort(m_items.begin() + std::exchange(begin, end), m_items.begin() + end);
    }

private:
    std::vector<Item> m_items;
    std::vector<int> m_ends;
};

} // namespace lsb
