#pragma once

#include "model/limits/cap.h"
#include "model/limits/clusterweek.h"
#include "model/rules/snapshot.h"
#include "model/structure/valueplaces.h"

#include <map>
#include <set>

namespace lsb {

/// How an amount stands to those that the same entry has at other times.
enum class Shade { Plain, Tighter, Looser, Empty };

struct ResourceAmount {
    /// Empty if there is no amount.
    std::string_view resource = {};
    double amount = unlimited;
};

/// Of a value that caps one resource or several.
ResourceAmount firstAmountOf(const Snapshot &snapshot, const Value &value);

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
    Shade shade = Shade::Plain;
    /// The first amount that a limit has then.
    ResourceAmount capped = {};

    /// Whether the two are the same hours of one list, which are selected and changed as one.
    bool movesWith(const TimeBlock &other) const
    {
        const bool areWindows = source == Source::Window && other.source == Source::Window;
        return this == &other || (areWindows && entry == other.entry && list == other.list && series == other.series);
    }
};

/// The week of one entry, with its namesakes in the other branches.
struct Timetable {
    QString name;
    std::vector<const Entry *> entries;
    /// Indexes into the schedule's blocks.
    std::vector<int> blocks = {};
    /// The minutes at which something else begins to hold.
    std::set<int> borders = {};
    /// The same for all that are tighter and looser at the same times.
    int pattern = 0;
    /// What may be a slip: times just beside those of many others, or a gap or an overlap on the same jobs.
    QString oddity = {};
    /// The oddity in a few words.
    QString briefOddity = {};
    /// The minutes of that gap or overlap.
    WeekSet oddMinutes = {};
    /// Each oddity that it has a part in, also where another timetable shows it.
    QStringList remarks = {};
    /// The first of the limits on the same jobs that it takes turns with, which may be its own. Else null.
    const Entry *turnsWith = nullptr;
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
    /// In file order.
    const std::vector<Timetable> &timetables() const { return m_timetables; }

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
    /// The nearest minute at which anything changes: the next or, with -1, the one before.
    std::optional<int> nextChange(int minute, int direction = 1) const;
    struct Change {
        const Entry *entry;
        QString name;
        /// "160 → 480 slots"
        QString text;
        /// Tighter, looser or neither.
        Shade direction;
    };
    std::vector<Change> changesAt(int minute) const;

    /// Tells the lines that lie in a branch which is not active at the minute.
    std::function<bool(LineRef)> inactiveLines(int minute) const;

private:
    void findValues();
    void keepOnly(const Filter &wanted);
    std::span<const Value *const> valuesOf(const TimeBlock &block) const;
    ResourceAmount amountOf(const TimeBlock &block) const;
    void findTimetables();
    void shade(Timetable &timetable);
    const TimeBlock *blockAt(const Timetable &timetable, int minute) const;

    SnapshotPointer m_snapshot;
    ClusterWeek m_week;
    std::vector<TimeBlock> m_blocks;
    /// What the blocks of an entry and a branch show.
    std::map<std::pair<const Entry *, int>, std::vector<const Value *>> m_values;
    std::vector<Timetable> m_timetables;
};

} // namespace lsb
