#include "model/ceilings/impact.h"

namespace lsb {

namespace {

/// Collects the differences, and gives the same number to those that read alike.
class Differences
{
public:
    using Differs = bool (*)(const Ceiling &, const Ceiling &);

    Differences(std::string_view resource, Differs differs) : m_resource(resource), m_differs(differs) {}

    std::vector<int> between(const std::array<CeilingTimes, 2> &times)
    {
        std::map<Gist, CeilingChange> found;
        for (const auto &[before, then] : times[0]) {
            for (const auto &[after, now] : times[1]) {
                if (!m_differs(before, after) || !then.intersects(now))
                    continue;
                const CeilingChange change{m_resource, {}, {}, before, after};
                WeekSet &during = found.try_emplace(gistOf(change), change).first->second.during;
                during = during | (then & now);
                caps.insert({before.cap, after.cap});
            }
        }
        std::vector<int> numbers;
        for (const auto &[gist, change] : found) {
            numbers.push_back(m_numbers.numberOf({gist, change.during}));
            if (numbers.back() == std::ssize(m_changes))
                m_changes.push_back(change);
        }
        return numbers;
    }

    void addTo(std::vector<CeilingChange> &changes, std::vector<Tile> tiles) const
    {
        for (Tile &tile : tiles)
            changes.emplace_back(m_changes[tile.result]).crowd = std::move(tile.crowd);
    }

    /// On either side of a difference.
    std::set<const Bound *> caps;

private:
    using Height = decltype(Ceiling().height());
    using Gist = std::tuple<Height, Height, const void *, bool, bool, bool, bool>;

    static Gist gistOf(const CeilingChange &change)
    {
        const Bound *shown = change.after.cap ? change.after.cap : change.before.cap;
        return {change.before.height(),       change.after.height(), shown ? change.cause().origin() : nullptr,
                shown && shown->isPersonal(), change.isCertain(),    change.before.isBarred,
                change.after.isBarred};
    }

    std::string_view m_resource;
    Differs m_differs;
    Numbering<std::pair<Gist, WeekSet>> m_numbers;
    std::vector<CeilingChange> m_changes;
};

std::array<CeilingTimes, 2> settleBoth(const Claims &claims)
{
    return {settle(claims, 0, WeekSet::wholeWeek()), settle(claims, 1, WeekSet::wholeWeek())};
}

} // namespace

const Bound &CeilingChange::cause() const
{
    // The tighter cap would hold on both sides if it had not changed.
    return *(after.height() < before.height() ? after : before).cap;
}

int urgencyOf(const CeilingChange &change)
{
    if (!change.after.cap || change.after.height() == decltype(change.after.height())())
        return 0;
    return change.after.height() < change.before.height() ? 1 : 2;
}

Impact::Impact(SnapshotPointer before, SnapshotPointer after, std::vector<Domain> by, const ClusterWeek &week)
    : survey(std::make_shared<const Survey>(std::vector{std::move(before), std::move(after)}, std::move(by), week))
{
    std::set<std::string_view> changed;
    for (const Bound &bound : survey->bounds() | std::views::filter(&Bound::isChanged))
        changed.insert(bound.resource);
    for (const std::string_view resource : survey->resources()) {
        if (changed.contains(resource))
            compare(resource);
    }
    compareAccess();
    std::ranges::stable_sort(changes, {}, urgencyOf);
}

void Impact::compare(std::string_view resource)
{
    Differences differences(resource, [](const Ceiling &a, const Ceiling &b) { return a.height() != b.height(); });
    const WeekSet week = WeekSet::wholeWeek();
    const Judge judge = [&](const Claims &claims) {
        const std::array times = settleBoth(claims);
        noteCovers(claims, times);
        return differences.between(times);
    };
    differences.addTo(changes, partition(*survey, claimsOn(*survey, resource, week), week, judge));
    std::ranges::copy_if(differences.caps, std::inserter(moving, moving.end()),
                         [](const Bound *cap) { return cap && cap->isChanged; });
}

void Impact::compareAccess()
{
    Differences differences({}, [](const Ceiling &a, const Ceiling &b) { return a.isBarred != b.isBarred; });
    const WeekSet week = WeekSet::wholeWeek();
    Claims bars = claimsOn(*survey, {}, week);
    std::erase_if(bars, [](const Claim &claim) { return claim.bound->kind != Bound::Kind::Bar; });
    const Judge judge = [&](const Claims &claims) { return differences.between(settleBoth(claims)); };
    differences.addTo(access, partition(*survey, bars, week, judge));
}

void Impact::noteCovers(const Claims &claims, const std::array<CeilingTimes, 2> &times)
{
    for (const auto &[bound, applies] : claims) {
        if (!bound->isChanged || bound->kind != Bound::Kind::Cap)
            continue;
        if (applies == Applies::Unknown)
            unsettled.insert(bound);
        const Bound *&cover = covers[bound];
        for (const auto &[ceiling, during] : times[1]) {
            const bool isOther = ceiling.cap && ceiling.cap->limit != bound->limit && !ceiling.cap->isChanged;
            if (isOther && ceiling.height() <= bound->amount.magnitude() && during.intersects(bound->during)
                && (!cover || cover->amount.magnitude() < ceiling.height()))
                cover = ceiling.cap;
        }
    }
}

} // namespace lsb
