#include "parser/activity.h"

#include <algorithm>
#include <array>

namespace lsb {

namespace {

// Every UTC offset in use, summer times included, and then the marked ones of clusterOffsetOf().
constexpr std::array clusterOffsets{-720, -660, -600, -570, -540, -480, -420, -360, -300, -240, -210, -180,
                                    -150, -120, -60,  0,    60,   120,  180,  210,  240,  270,  300,  330,
                                    345,  360,  390,  420,  480,  525,  540,  570,  600,  630,  660,  720,
                                    765,  780,  825,  840,  -299, 61,   121,  181,  481};

} // namespace

std::span<const int> allClusterOffsets()
{
    return clusterOffsets;
}

Activity::Activity(Weeks sets)
{
    if (!sets.empty() && std::ranges::count(sets, sets.front()) == std::ssize(sets))
        sets.resize(1);
    if (sets.size() != 1 || !sets.front().isWholeWeek())
        m_sets = std::make_shared<const Weeks>(std::move(sets));
}

Activity::Activity(const std::function<WeekSet(int)> &minutesAt, bool zoned)
{
    Weeks sets(zoned ? clusterOffsets.size() : 1);
    std::transform(clusterOffsets.begin(), clusterOffsets.begin() + sets.size(), sets.begin(), minutesAt);
    *this = Activity(std::move(sets));
}

const Activity &Activity::never()
{
    static const Activity shared{Weeks(1)};
    return shared;
}

Activity Activity::unknown()
{
    static const Activity shared{Weeks()};
    return shared;
}

Overlap Activity::occurs() const
{
    if (isAlways())
        return Overlap::Certain;
    const auto empty = std::ranges::count_if(*m_sets, &WeekSet::isEmpty);
    if (empty == std::ssize(*m_sets))
        return Overlap::Never;
    return empty == 0 ? Overlap::Certain : Overlap::DependsOnZone;
}

Overlap Activity::overlaps(const Activity &other) const
{
    if (isAlways() || other.isAlways())
        return isAlways() ? other.occurs() : occurs();
    if (m_sets->size() != 1 || other.m_sets->size() != 1)
        return (*this & other).occurs();
    return m_sets->front().intersects(other.m_sets->front()) ? Overlap::Certain : Overlap::Never;
}

int Activity::longestStretch() const
{
    if (isAlways() || isUnknown())
        return minutesPerWeek;
    int longest = 0;
    for (const WeekSet &set : *m_sets)
        longest = std::max(longest, set.longestStretch());
    return longest;
}

const WeekSet &Activity::minutes(int clusterOffset) const
{
    static const WeekSet wholeWeek = WeekSet::wholeWeek();
    if (isAlways() || isUnknown())
        return wholeWeek;
    if (m_sets->size() == 1)
        return m_sets->front();
    const auto *nearest =
        std::ranges::min_element(clusterOffsets, {}, [&](int offset) { return std::abs(offset - clusterOffset); });
    return (*m_sets)[nearest - clusterOffsets.begin()];
}

bool Activity::operator==(const Activity &other) const
{
    if (isAlways() || other.isAlways())
        return isAlways() == other.isAlways();
    return *m_sets == *other.m_sets;
}

Activity Activity::operator~() const
{
    if (isAlways())
        return never();
    if (identity() == never().identity())
        return {};
    Weeks sets = *m_sets;
    for (WeekSet &set : sets)
        set = ~set;
    return Activity(std::move(sets));
}

Activity Activity::operator&(const Activity &other) const
{
    if (other.isAlways() || isUnknown() || m_sets == other.m_sets)
        return *this;
    if (isAlways() || other.isUnknown())
        return other;
    if (identity() == never().identity() || other.identity() == never().identity())
        return never();
    return combined(other, &WeekSet::operator&);
}

Activity Activity::operator|(const Activity &other) const
{
    if (isUnknown() || other.isUnknown())
        return unknown();
    if (isAlways() || other.identity() == never().identity() || m_sets == other.m_sets)
        return *this;
    if (other.isAlways() || identity() == never().identity())
        return other;
    return combined(other, &WeekSet::operator|);
}

Activity Activity::combined(const Activity &other, WeekSet (WeekSet::*operation)(const WeekSet &) const) const
{
    Weeks sets(std::max(m_sets->size(), other.m_sets->size()));
    for (std::size_t i = 0; i < sets.size(); ++i)
        sets[i] = std::invoke(operation, (*m_sets)[i % m_sets->size()], (*other.m_sets)[i % other.m_sets->size()]);
    return Activity(std::move(sets));
}

} // namespace lsb
