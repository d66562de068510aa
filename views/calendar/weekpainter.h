#pragma once

#include "views/calendar/weeklayout.h"

#include <QPainter>
#include <QPalette>

namespace lsb {

/// Draws a week, on screen and on paper alike. Its coordinates are the layout's, with the ruler above 0.
class WeekPainter
{
public:
    struct Marks {
        EntryId entry = 0;
        int block = -1;
        /// Minutes from the week's first day, or -1.
        int now = -1;
        int moment = -1;
        /// What holds at the moment, for the lanes that it is wanted for.
        std::function<QString(const WeekLayout::Lane &)> state = {};
    };

    WeekPainter(QPainter &painter, const WeekLayout &layout, const QPalette &palette)
        : m_painter(painter), m_layout(layout), m_palette(palette)
    {
    }

    /// The area's left edge gets the titles, so that they stay in view.
    void paintBands(const QRectF &area, const Marks &marks);
    /// Above the area.
    void paintRuler(const QRectF &area, int height);
    /// Where a drag would put something.
    void paintGhost(const WeekLayout::Band &band, const WeekLayout::Piece &piece);
    /// Goes on in a second line where it must.
    void paintLegend(QPoint corner, int width);

    static QColor colourOf(SectionKind kind);

private:
    int gridStep(const WeekLayout::Band &band) const;
    void paintGrid(const WeekLayout::Band &band, const QRectF &area);
    void paintHours(const WeekLayout::Band &band, const QRectF &strip);
    void paintTitle(const WeekLayout::Band &band, const QRectF &area, const Marks &marks);
    void drawElided(const QRectF &rect, const QString &text, const QBrush &ink);
    void paintShape(QRectF &rect, const QColor &tint, Shade shade, bool openLeft, bool openRight, const QPen &pen);
    void paintLabel(QRectF room, const QStringList &labels);
    void paintStripes(const WeekLayout::Band &band, double left);
    void paintHatched(const QRectF &rect);
    void paintOddMinutes(const WeekLayout::Band &band);
    void paintCaption(const WeekLayout::Band &band, const QRectF &area);
    void paintPiece(const WeekLayout::Band &band, const WeekLayout::Piece &piece, const Marks &marks, double left);
    void paintTimeLine(const WeekLayout::Band &band, int minute, const QPen &pen);

    QPainter &m_painter;
    const WeekLayout &m_layout;
    QPalette m_palette;
};

/// What the picture rests on, and that LSF lags.
QString calendarAssumptions(const ClusterWeek &week);
/// As PDF or else as PNG, with title, zone and legend. Empty if it is too tall for one image.
QByteArray pictureOfWeek(const WeekLayout &shown, const QString &title, bool isPdf);

} // namespace lsb
