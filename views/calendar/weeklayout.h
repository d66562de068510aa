#pragma once

#include "model/ask/calendar/schedule.h"
#include "model/ask/weekceilings.h"
#include "views/common/weekchart.h"

namespace lsb {

/// Where things go. Time runs to the right, and each lane is a row. An entry has a further track where its #if blocks
/// overlap. Times here count from the week's first day.
class WeekLayout
{
public:
    /// The part of a block that is on display.
    struct Piece {
        int block;
        int track;
        Span time;
        /// The block goes on beyond what is on display.
        bool openLeft;
        bool openRight;
    };

    /// What holds at some times, and is no amount.
    struct Stretch {
        WeekSet during;
        QString label;
        bool isIgnored;
    };

    struct Track {
        WeekSteps steps = {};
        std::vector<Stretch> stretches = {};
    };

    struct Lane {
        enum class Kind {
            /// With its namesakes in the other branches, and the limits that it takes turns with.
            Entry,
            /// Several entries on one schedule. It shows one of them or, while it is unfolded, their lanes follow.
            Fold,
            Ceiling,
            /// Dragging on it makes a new limit.
            New,
        };

        Kind kind;
        QString name;
        /// Below its name.
        QString detail = {};
        /// For a tool tip.
        QString description = {};
        std::vector<const Entry *> entries = {};
        /// The one that a drag changes. May be null.
        const Entry *shown = nullptr;
        std::vector<int> blocks = {};
        /// Its detail says what may be a slip.
        bool isOdd = false;
        WeekSet oddMinutes = {};
        bool isInFold = false;
        bool isUnfolded = false;

        /// These are there for the lanes that have been in view.
        mutable std::optional<std::vector<Track>> tracks = {};
        std::vector<Piece> pieces = {};
        int trackCount = 1;
        bool isChart = false;
        int top = 0;
        int height = 0;

        bool holds(EntryId id) const { return std::ranges::count(entries, id, &Entry::id) > 0; }
    };

    struct Choices {
        /// The whole week, or one day.
        Span shown = {0, minutesPerWeek};
        /// The folds that hold one of these are open.
        std::set<EntryId> unfolded = {};
        /// A fold shows this one, if it holds it.
        EntryId selected = 0;
        /// Gets a lane although it does not depend on the time, so that it can be given one.
        EntryId guest = 0;
        std::vector<WeekCeilings::Row> ceilings = {};
        /// Nothing can be asked of paper, so nothing is folded, and each entry says its times.
        bool isForPaper = false;
    };

    WeekLayout(std::shared_ptr<const Schedule> schedule, Choices choices);
    WeekLayout forPaper() const;

    const Schedule &schedule() const { return *m_schedule; }
    const std::vector<Lane> &lanes() const { return m_lanes; }
    const std::vector<Track> &tracksOf(const Lane &lane) const;
    QDate dateAt(int minute) const { return m_schedule->week().firstDate().addDays(minute / minutesPerDay); }
    /// "4 – 10 January 2027", or the one day.
    QString title() const;

    /// Names get the room that they need, up to a part of the width. Charts use the height that there is.
    void fit(QSize room);
    const TimeScale &scale() const { return m_scale; }
    int titleWidth() const { return int(m_scale.left); }
    int width() const { return int(m_scale.left + m_scale.width); }
    int height() const { return m_lanes.empty() ? 0 : m_lanes.back().top + m_lanes.back().height; }
    static int rulerHeight();

    QRectF rectOf(const Lane &lane, int track) const;
    QRectF rectOf(const Lane &lane, const Piece &piece) const
    {
        return m_scale.rectOf(piece.time, rectOf(lane, piece.track));
    }
    /// The nearest, or null if there are none.
    const Lane *laneAt(double y) const;
    static int trackAt(const Lane &lane, double y);
    /// Of several, one that can be moved.
    const Piece *pieceAt(QPointF point) const;
    /// Of the block's first piece. Empty if it is not on display.
    QRectF rectOfBlock(int block) const;

private:
    using Timetables = std::vector<const Timetable *>;

    void findLanes();
    Lane laneOf(const Timetables &turns) const;
    void addFold(const Timetables &members);
    void addGuest();
    void cutPieces(Lane &lane) const;

    std::shared_ptr<const Schedule> m_schedule;
    Choices m_choices;
    std::vector<Lane> m_lanes;
    TimeScale m_scale;
};

} // namespace lsb
