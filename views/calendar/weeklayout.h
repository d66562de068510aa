#pragma once

#include "model/queries/schedule.h"

#include <QRectF>

namespace lsb {

enum class WeekMode { Automatic, ByDay, ByEntry };

/// Where blocks go. Time always runs to the right, in bands: one for each day, or one for each entry.
/// Blocks that hold at the same time lie on tracks one below the other. Times here count from the week's first day.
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

    struct Band {
        QString title;
        /// Null for a day.
        const Entry *entry;
        Span time;
        int tracks = 1;
        int top = 0;
        std::vector<Piece> pieces = {};
    };

    WeekLayout(std::shared_ptr<const Schedule> schedule, WeekMode mode);

    const Schedule &schedule() const { return *m_schedule; }
    const std::vector<Band> &bands() const { return m_bands; }
    bool isByDay() const { return m_byDay; }
    /// `width` is that of the time axis. Days grow to fill the height.
    void fit(int titleWidth, int width, int height, int lineHeight);

    int titleWidth() const { return m_titleWidth; }
    int width() const { return m_titleWidth + m_width; }
    int height() const { return m_bands.empty() ? 0 : m_bands.back().top + heightOf(m_bands.back()); }
    int heightOf(const Band &band) const { return band.tracks * m_trackHeight + m_gap; }
    int bandMinutes() const { return m_byDay ? minutesPerDay : minutesPerWeek; }
    double pixelsPerMinute() const { return double(m_width) / bandMinutes(); }
    double xOf(int minuteInBand) const { return m_titleWidth + minuteInBand * pixelsPerMinute(); }
    QRectF rectOf(const Band &band, const Piece &piece) const;
    /// The nearest, or null if there are none.
    const Band *bandAt(double y) const;
    int minuteInBand(double x) const;
    const Piece *pieceAt(QPointF point) const;
    /// Of the block's first piece.
    QRectF rectOfBlock(int block) const;
    /// The parts of a span of LSF's week that fall into the band.
    std::vector<Piece> piecesIn(const Band &band, Span span, int block = -1, int track = 0) const;

private:
    struct Track {
        WeekSet taken;
        std::vector<int> blocks;
    };

    using Lane = std::vector<Track>;

    std::vector<Lane> lanes() const;
    bool arrangeByDay(const std::vector<Lane> &lanes, int mostTracks);
    void place(Band &band, const Lane &tracks) const;

    std::shared_ptr<const Schedule> m_schedule;
    std::vector<Band> m_bands;
    bool m_byDay = true;
    int m_titleWidth = 0;
    int m_width = 1;
    int m_trackHeight = 1;
    int m_gap = 0;
};

} // namespace lsb
