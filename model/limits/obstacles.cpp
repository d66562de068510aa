#include "model/limits/obstacles.h"

#include "model/limits/ceilingtable.h"

#include <set>

namespace lsb {

namespace {

class ObstacleSearch
{
public:
    ObstacleSearch(Ceilings &ceilings, const CeilingQuestion &question, const CapCost &costOf)
        : m_ceilings(ceilings), m_question(question), m_costOf(costOf)
    {
    }

    Obstacles run(int highestCost)
    {
        std::vector<Sum> left;
        for (int cost = 0; cost <= highestCost; ++cost) {
            left = shortfallsWithout([&](const Cap &cap) { return costOf(&cap) <= cost; });
            if (left.empty())
                return gather();
        }
        return {.wall = std::ranges::min(left, {}, &Sum::amount)};
    }

private:
    static constexpr int immovable = std::numeric_limits<int>::max();

    int costOf(const Cap *cap)
    {
        const auto [known, isNew] = m_costs.try_emplace(cap);
        if (isNew)
            known->second = m_costOf(*cap).value_or(immovable);
        return known->second;
    }

    std::vector<Sum> shortfallsWithout(const std::function<bool(const Cap &)> &isGone)
    {
        CeilingQuestion question = m_question;
        question.isIgnored = [&](const Cap &cap) {
            return (m_question.isIgnored && m_question.isIgnored(cap))
                   || (cap.amount < m_question.enough && isGone(cap));
        };
        const CeilingTable table(m_ceilings, question);
        std::vector<Sum> sums;
        for (const CeilingTable::Tile &tile : table.tiles()) {
            if (tile.sums->front().amount < m_question.enough)
                sums.push_back(tile.sums->front());
        }
        return sums;
    }

    std::vector<Sum> shortfalls()
    {
        return shortfallsWithout([this](const Cap &cap) { return m_gone.contains(&cap); });
    }

    /// The caps that a shortfall rests on cannot all stay, so the cheapest of them is among those that suffice.
    Obstacles gather()
    {
        for (std::vector<Sum> left = shortfalls(); !left.empty(); left = shortfalls()) {
            for (const Sum &sum : left) {
                const auto cheapest =
                    std::ranges::min_element(sum.by, {}, [this](const Cap *cap) { return costOf(cap); });
                // Only where the budget has run out.
                if (cheapest == sum.by.end() || costOf(*cheapest) == immovable)
                    return {.wall = sum};
                m_gone.insert(*cheapest);
            }
        }
        std::vector<const Cap *> dearestFirst(m_gone.begin(), m_gone.end());
        std::ranges::stable_sort(dearestFirst, std::greater(), [this](const Cap *cap) { return costOf(cap); });
        for (const Cap *cap : dearestFirst) {
            m_gone.erase(cap);
            if (m_ceilings.budget().isUsedUp() || !shortfalls().empty())
                m_gone.insert(cap);
        }
        return {{m_gone.begin(), m_gone.end()}};
    }

    Ceilings &m_ceilings;
    const CeilingQuestion &m_question;
    const CapCost &m_costOf;
    std::unordered_map<const Cap *, int> m_costs;
    std::set<const Cap *> m_gone;
};

} // namespace

Obstacles obstaclesOf(Ceilings &ceilings, const CeilingQuestion &question, const CapCost &costOf, int highestCost)
{
    return ObstacleSearch(ceilings, question, costOf).run(highestCost);
}

} // namespace lsb
