#pragma once

#include "model/ask/calendar/schedule.h"
#include "model/ask/weekceilings.h"

#include <QFontMetrics>
#include <QRectF>

#include <set>

namespace lsb {

enum class WeekMode { Entries, Days };

/// Where blocks go. Time runs to the right, in bands that each hold one lane for the week or, by day, for one day. An
/// entry has a track for each of its #if blocks, so nothing changes places when times do. Times here count from the
/// week's first day.
class WeekLayout
{
public:
    struct Piece {
        int block;
        int track;
        Span time;
        /// The block goes on in the band before or after.
        bool openLeft;
        bool openRight;
    };

    /// Times that only tell something, and cannot be edited.
    struct Stripe {
        Span span;
        Shade shade;
        QString label = {};
        QString description = {};
    };
    struct Lane {
        enum class Kind {
            /// With its namesakes in the other branches.
            Entry,
            /// Several entries on one schedule. While it is unfolded, their own lanes follow.
            Fold,
            Ceiling,
        };

        Kind kind;
        QString name;
        std::vector<const Entry *> entries = {};
        std::vector<int> blocks = {};
        std::vector<Stripe> stripes = {};
        /// Below its name, in place of what holds at the moment.
        QString detail = {};
        /// Below its blocks.
        QString caption = {};
        bool isOdd = false;
        /// A gap or an overlap.
        WeekSet oddMinutes = {};
        bool isInFold = false;
        bool isUnfolded = false;

        bool holds(EntryId id) const { return std::ranges::count(entries, id, &Entry::id) > 0; }
    };

    struct Band {
        int lane;
        Span time;
        int tracks = 1;
        int top = 0;
        int height = 0;
        /// The part of it that its caption takes.
        int captionHeight = 0;
        std::vector<Piece> pieces = {};
    };

    struct Choices {
        WeekMode mode = WeekMode::Entries;
        /// The folds that hold one of these are open.
        std::set<EntryId> unfolded = {};
        /// Gets a lane although it does not depend on the time, so that it can be given one.
        EntryId guest = 0;
        std::vector<WeekCeilings::Row> ceilings = {};
        /// For paper, where nothing can be asked: each entry says its whole week in words.
        bool spellsOut = false;
    };

    /// Room for a sign before a caption.
    static constexpr int captionIndent = 18;

    WeekLayout(std::shared_ptr<const Schedule> schedule, Choices choices);
    /// The same, for paper.
    WeekLayout spelledOut() const;

    const Schedule &schedule() const { return *m_schedule; }
    const std::vector<Lane> &lanes() const { return m_lanes; }
    const std::vector<Band> &bands() const { return m_bands; }
    bool isByDay() const { return m_byDay; }
    QString dayTitle(int minute) const;

    /// Names get the room that they need, up to a part of the width. The time axis is doubled `zoom` times.
    void fit(const QFontMetrics &metrics, QSize room, int zoom = 0);
    int titleWidth() const { return m_titleWidth; }
    /// Of the days' names, where they stand before the entries'.
    int dayWidth() const { return m_dayWidth; }
    int width() const { return m_titleWidth + m_width; }
    int height() const { return m_bands.empty() ? 0 : m_bands.back().top + m_bands.back().height; }
    double pixelsPerMinute(const Band &band) const { return double(m_width) / band.time.length(); }
    double xOf(const Band &band, int minuteInBand) const { return m_titleWidth + minuteInBand * pixelsPerMinute(band); }
    int minuteIn(const Band &band, double x) const;
    QRectF rectOf(const Band &band, const Piece &piece) const;
    /// The nearest, or null if there are none.
    const Band *bandAt(double y) const;
    /// The day of the same lane that is nearest.
    const Band &dayNear(const Band &day, double y) const;
    const Piece *pieceAt(QPointF point) const;
    const Stripe *stripeAt(QPointF point) const;
    /// Of the block's first piece.
    QRectF rectOfBlock(int block) const;
    /// The parts of a span of LSF's week that fall into the band.
    std::vector<Piece> piecesIn(const Band &band, Span span, int block = -1, int track = 0) const;

private:
    void findLanes();
    void addFold(const std::vector<const Timetable *> &members);
    void addEntry(const Timetable &timetable, bool isInFold);
    void addBand(int lane, Span time);

    std::shared_ptr<const Schedule> m_schedule;
    Choices m_choices;
    std::vector<Lane> m_lanes;
    std::vector<Band> m_bands;
    bool m_byDay;
    int m_dayWidth = 0;
    int m_titleWidth = 0;
    int m_width = 1;
};

} // namespace lsb
