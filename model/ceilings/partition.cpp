#include "model/ceilings/partition.h"

namespace lsb {

namespace {

class Partitioner
{
public:
    Partitioner(const Survey &survey, const WeekSet &within, const Judge &judge)
        : m_survey(survey), m_judge(judge), m_kinds(int(survey.by().size())), m_known(m_kinds + 1), m_within(within)
    {
    }

    std::vector<Tile> run(const Claims &claims)
    {
        std::vector<Tile> tiles;
        for (int tail : tailsOf(0, claims)) {
            Crowd crowd;
            for (int position = 0; position < m_kinds; ++position) {
                crowd.push_back(m_tails[tail].second);
                tail = m_tails[tail].first;
            }
            tiles.push_back({std::move(crowd), tail});
        }
        std::ranges::stable_sort(tiles, {}, &Tile::crowd);
        return tiles;
    }

private:
    /// A tile from some kind on: the number of the rest, and the classes of that kind. The last rest is the result.
    using Tail = std::pair<int, std::vector<int>>;

    bool settles(const Claim &claim, int position) const
    {
        const Bound &bound = *claim.bound;
        const auto open = bound.reaches | std::views::drop(position);
        return bound.kind == Bound::Kind::Cap && claim.applies == Applies::Yes
               && std::ranges::all_of(open, std::logical_not())
               && (bound.during.isWholeWeek() || (bound.during & m_within) == m_within);
    }

    Claims relevant(const Claims &claims, int position) const
    {
        Claims kept;
        std::array<const Bound *, 2> settled{};
        bool hasOtherCap = false;
        for (const Claim &claim : claims) {
            const Bound &bound = *claim.bound;
            const Bound *&tightest = settled[bound.side];
            const bool isCovered = tightest && tightest->amount.magnitude() < bound.amount.magnitude();
            // A change stays, so that the judge can tell what covers it.
            if (isCovered && !bound.isChanged && !(hasOtherCap && bound.rivalScope))
                continue;
            kept.push_back(claim);
            hasOtherCap |= bound.cap != nullptr;
            if (!tightest && settles(claim, position))
                tightest = &bound;
        }
        return kept;
    }

    const std::vector<int> &tailsOf(int position, const Claims &claims)
    {
        static const std::vector<int> none;
        if (m_survey.sides().size() > 1 && std::ranges::none_of(claims, &Bound::isChanged, &Claim::bound))
            return none;
        const auto [known, isNew] = m_known[position].try_emplace(relevant(claims, position));
        if (isNew)
            known->second = position == m_kinds ? m_judge(known->first) : split(position, known->first);
        return known->second;
    }

    static Claims narrowed(const Claims &usual, const Claims &own)
    {
        Claims claims;
        claims.reserve(usual.size() + own.size());
        std::ranges::set_union(own, usual, std::back_inserter(claims), {}, &Claim::bound, &Claim::bound);
        std::erase_if(claims, [](const Claim &claim) { return claim.applies == Applies::No; });
        return claims;
    }

    std::vector<int> split(int position, const Claims &claims)
    {
        Claims usual;
        std::vector<Claims> own(m_survey.classes()[position].size());
        const Reach everyone{Applies::Yes};
        for (const auto &[bound, applies] : claims) {
            const Reach &reach = bound->reaches[position] ? *bound->reaches[position] : everyone;
            if (reach.fallback != Applies::No)
                usual.push_back({bound, std::min(applies, reach.fallback)});
            for (const auto &[each, differing] : reach.exceptions)
                own[each].push_back({bound, std::min(applies, differing)});
        }
        const std::vector<int> *usualTails = nullptr;
        std::map<int, std::vector<int>> classesByTail;
        for (int each = 0; each < std::ssize(own); ++each) {
            if (own[each].empty() && !usualTails)
                usualTails = &tailsOf(position + 1, usual);
            for (const int tail : own[each].empty() ? *usualTails : tailsOf(position + 1, narrowed(usual, own[each])))
                classesByTail[tail].push_back(each);
        }
        std::vector<int> tails;
        tails.reserve(classesByTail.size());
        for (auto &[tail, classes] : classesByTail)
            tails.push_back(m_tails.numberOf({tail, std::move(classes)}));
        return tails;
    }

    const Survey &m_survey;
    const Judge &m_judge;
    int m_kinds;
    /// For each position.
    std::vector<std::map<Claims, std::vector<int>>> m_known;
    const WeekSet &m_within;
    Numbering<Tail> m_tails;
};

} // namespace

std::vector<Tile> partition(const Survey &survey, const Claims &claims, const WeekSet &within, const Judge &judge)
{
    return Partitioner(survey, within, judge).run(claims);
}

} // namespace lsb
