#pragma once

#include "parser/weekset.h"

#include <functional>
#include <memory>
#include <span>

namespace lsb {

enum class Overlap { Never, DependsOnZone, Certain };

/// Every UTC offset that a cluster can have, in minutes.
std::span<const int> allClusterOffsets();

/// When a line is in force, as far as the file alone can tell. Windows with a zone move against those
/// without one, so this keeps one set of minutes for each UTC offset that a cluster can have.
/// Copies share their data.
class Activity
{
public:
    /// The whole week.
    Activity() = default;
    /// `minutesAt` maps the cluster's UTC offset in minutes to minutes of its week.
    Activity(const std::function<WeekSet(int)> &minutesAt, bool zoned);
    static const Activity &never();
    /// Under a condition that does not parse. Clashes with nothing, so that one mistake stays one finding.
    static Activity unknown();

    bool isAlways() const { return !m_sets; }
    bool isUnknown() const { return m_sets && m_sets->empty(); }
    /// Whether its minutes depend on the cluster's zone.
    bool isZoned() const { return m_sets && m_sets->size() > 1; }
    /// Itself, or the whole week if it is unknown.
    Activity orAlways() const { return isUnknown() ? Activity() : *this; }
    /// Whether any minute is in it.
    Overlap occurs() const;
    /// An unknown activity has no minute that we could name, so it counts as never.
    bool isNever() const { return occurs() == Overlap::Never; }
    Overlap overlaps(const Activity &other) const;
    /// Whether some minute of this lies outside the other.
    Overlap exceeds(const Activity &other) const { return (*this & ~other).occurs(); }
    /// The longest time for which it holds without a break, in the most favourable zone.
    int longestStretch() const;
    /// Its minutes in a cluster at this UTC offset. An unknown activity has them all, so its lines stay in view.
    const WeekSet &minutes(int clusterOffset) const;

    Activity operator~() const;
    Activity operator&(const Activity &other) const;
    Activity operator|(const Activity &other) const;
    /// Whether both hold in the same minutes, in every zone.
    bool operator==(const Activity &other) const;

    /// The same for all copies of one activity.
    const void *identity() const { return m_sets.get(); }

private:
    using Weeks = std::vector<WeekSet>;

    explicit Activity(Weeks sets);
    Activity combined(const Activity &other, WeekSet (WeekSet::*operation)(const WeekSet &) const) const;

    /// Null for the whole week, and empty if it is unknown.
    std::shared_ptr<const Weeks> m_sets;
};

} // namespace lsb
