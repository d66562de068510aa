#include "model/ceilings/ceilings.h"

#include <limits>

namespace lsb {

namespace {

/// When a looser limit with the same counter may hold in place of this cap of another file.
WeekSet contestedDuring(const Bound &cap, const Claims &claims)
{
    WeekSet times;
    if (!cap.cap)
        return times;
    const CapScope scope =
        CapScope::ofCap(*cap.row, *cap.cap, cap.row->domain == Domain::Host ? "" : std::string_view(cap.row->subject));
    for (const Bound *rival : claims | std::views::transform(&Claim::bound)) {
        if (rival->rivalScope && rival->side == cap.side && rival->amount.magnitude() > cap.amount.magnitude()
            && rival->rivalScope->relationTo(*cap.snapshot->cluster, scope) <= CapScope::Relation::SameCounter)
            times = times | rival->during;
    }
    return times;
}

/// Hands out the minutes to the claims, the tightest first.
class Settlement
{
public:
    Settlement(const Claims &claims, WeekSet within) : m_claims(claims), m_open(std::move(within)) {}

    /// They all have one amount, or none.
    void add(const Claims &equals)
    {
        for (const bool takesContested : {false, true}) {
            for (const auto &[bound, applies] : equals) {
                if (bound->kind != Bound::Kind::Cap || applies != Applies::Yes || !m_open.intersects(bound->during))
                    continue;
                const WeekSet contested = takesContested ? WeekSet() : contestedDuring(*bound, m_claims);
                give(bound, contested.isEmpty() ? bound->during : bound->during & ~contested, !takesContested);
            }
        }
        for (const auto &[bound, applies] : equals) {
            if (bound->kind == Bound::Kind::Bar)
                m_barred = m_barred | bound->during;
            else if ((bound->kind == Bound::Kind::Doubt || applies != Applies::Yes) && !m_doubted.isWholeWeek())
                m_doubted = m_doubted | bound->during;
        }
    }

    bool isDone() const { return m_open.isEmpty(); }

    CeilingTimes finish() &&
    {
        give(nullptr, m_open, true);
        return std::move(m_times);
    }

private:
    void give(const Bound *cap, const WeekSet &during, bool isCertain)
    {
        const WeekSet taken = m_open & during;
        m_open = m_open & ~taken;
        if (!taken.intersects(m_doubted))
            return note({cap, isCertain}, taken);
        note({cap, false}, taken & m_doubted);
        note({cap, isCertain}, taken & ~m_doubted);
    }

    void note(const Ceiling &ceiling, const WeekSet &during)
    {
        if (!during.intersects(m_barred))
            return store(ceiling, during);
        store({ceiling.cap, ceiling.isCertain, true}, during & m_barred);
        store(ceiling, during & ~m_barred);
    }

    void store(const Ceiling &ceiling, const WeekSet &during)
    {
        if (during.isEmpty())
            return;
        if (const auto [known, isNew] = m_times.try_emplace(ceiling, during); !isNew)
            known->second = known->second | during;
    }

    const Claims &m_claims;
    WeekSet m_open;
    WeekSet m_doubted;
    WeekSet m_barred;
    CeilingTimes m_times;
};

} // namespace

std::pair<std::int64_t, std::int64_t> Ceiling::height() const
{
    return cap ? cap->amount.magnitude() : std::pair(std::numeric_limits<std::int64_t>::max(), std::int64_t(0));
}

const Ceiling &ceilingAt(const CeilingTimes &times, int minute)
{
    const auto found = std::ranges::find_if(times, [minute](const auto &pair) { return pair.second.contains(minute); });
    Q_ASSERT(found != times.end());
    return found->first;
}

Claims claimsOn(const Survey &survey, std::string_view resource, const WeekSet &within)
{
    Claims claims;
    for (const Bound &bound : survey.bounds()) {
        if ((bound.resource.empty() || bound.resource == resource) && bound.during.intersects(within))
            claims.push_back({&bound, bound.applies});
    }
    return claims;
}

CeilingTimes settle(const Claims &claims, int side, const WeekSet &within)
{
    const auto rankOf = [](const Claim &claim) {
        return std::pair(claim.bound->kind, claim.bound->amount.magnitude());
    };
    Settlement settlement(claims, within);
    Claims equals;
    for (const Claim &claim : claims) {
        if (claim.bound->side != side)
            continue;
        if (!equals.empty() && rankOf(equals.front()) != rankOf(claim))
            settlement.add(std::exchange(equals, {}));
        if (settlement.isDone())
            break;
        equals.push_back(claim);
    }
    settlement.add(equals);
    return std::move(settlement).finish();
}

Ceilings::Ceilings(const Survey &survey, std::string_view resource, const WeekSet &within)
{
    Q_ASSERT(survey.sides().size() == 1);
    tiles = partition(survey, claimsOn(survey, resource, within), within,
                      [&](const Claims &claims) { return std::vector{results.numberOf(settle(claims, 0, within))}; });
}

} // namespace lsb
