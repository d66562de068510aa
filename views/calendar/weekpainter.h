#pragma once

#include "views/calendar/weeklayout.h"

namespace lsb {

/// Draws a week, on screen and on paper alike. Its coordinates are the layout's, with the ruler above 0.
class WeekPainter
{
public:
    struct Marks {
        EntryId entry = 0;
        /// Minutes from the week's first day, or -1.
        int now = -1;
        int cursor = -1;
    };

    WeekPainter(QPainter &painter, const WeekLayout &layout, const Colours &all)
        : m_painter(painter), m_layout(layout), m_colours(all)
    {
    }

    /// The lanes within the area, and the ruler above it.
    void paint(const QRectF &area, const Marks &marks);

private:
    /// In minutes: between the hours that the ruler names.
    int hourStep() const;
    void paintDays(const QRectF &area);
    void paintRuler(const QRectF &strip, const Marks &marks);
    void paintLane(const WeekLayout::Lane &lane);
    void paintTitle(const WeekLayout::Lane &lane);
    void paintFlaws(const WeekLayout::Lane &lane);
    void paintCursor(const QRectF &area, int minute);

    QPainter &m_painter;
    const WeekLayout &m_layout;
    const Colours &m_colours;
};

/// What the picture rests on, and that LSF lags.
QString calendarAssumptions(const ClusterWeek &week);
/// As PDF or else as PNG, with title and zone. Empty if it is too tall for one image.
QByteArray pictureOfWeek(const WeekLayout &shown, const QString &title, bool isPdf);

} // namespace lsb
