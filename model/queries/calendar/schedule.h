#pragma once

#include "model/limits/clusterweek.h"
#include "model/rules/snapshot.h"
#include "model/structure/valueplaces.h"

namespace lsb {

/// One unbroken time during which something holds.
struct TimeBlock {
    enum class Source {
        /// One occurrence of a window that is written as such, and can be moved.
        Window,
        /// What #else, a compound condition or the branches around it leave.
        Derived,
        /// An entry without TIME_WINDOW.
        WholeWeek,
    };

    const Entry *entry = nullptr;
    /// Starts within the week, and may end beyond it.
    Span span;
    Source source = Source::Derived;
    /// The branch whose condition shapes it.
    int branch = rootBranch;
    /// It shows the time that no branch of that block takes.
    bool isRemainder = false;
    /// It shows when a reservation right or a power policy is in force, and not a branch's values.
    bool isPolicy = false;
    /// LSF ignores the entry for all of this time.
    bool isIgnored = false;
    WindowListRef list = {};
    int window = 0;
    /// The first of the list's windows with the same hours, which move together.
    int series = 0;
    /// The list has no other windows than these.
    bool isWholeList = false;
    /// For hours that repeat, the day on which this occurrence starts in the window's zone; else -1.
    int day = -1;
    /// The key of the finding about an illegal overlap, or 0.
    quint64 clash = 0;

    /// Whether the two are the same hours of one list, which are selected and changed as one.
    bool movesWith(const TimeBlock &other) const
    {
        const bool areWindows = source == Source::Window && other.source == Source::Window;
        return this == &other || (areWindows && entry == other.entry && list == other.list && series == other.series);
    }
};

/// All that depends on the time, as it falls in one week.
class Schedule
{
public:
    using Filter = std::function<bool(const Entry &)>;

    Schedule(SnapshotPointer snapshot, ClusterWeek week, const Filter &wanted = {});

    const Snapshot &snapshot() const { return *m_snapshot; }
    const ClusterWeek &week() const { return m_week; }
    /// By entry in file order, and then by time from the week's first day.
    const std::vector<TimeBlock> &blocks() const { return m_blocks; }

    /// The entry's name or, for a row without one, its first consumer.
    QString nameOf(const Entry &entry) const;
    /// "100 slots", "no limit"
    QString whatHolds(const TimeBlock &block) const;
    /// "short: 100 slots"
    QString label(const TimeBlock &block) const;
    /// With its kind and times, for tool tips and screen readers.
    QString description(const TimeBlock &block) const;

    struct Active {
        const TimeBlock *block;
        /// The minute at which it stops holding, or nothing if it holds all week.
        std::optional<int> until;
    };

    std::vector<Active> activeAt(int minute) const;
    /// The next minute at which any block begins or ends.
    std::optional<int> nextChange(int minute) const;
    /// Tells the lines that lie in a branch which is not active at the minute.
    std::function<bool(LineRef)> inactiveLines(int minute) const;

private:
    SnapshotPointer m_snapshot;
    ClusterWeek m_week;
    std::vector<TimeBlock> m_blocks;
};

} // namespace lsb
