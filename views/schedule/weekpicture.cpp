#include "views/schedule/weekpicture.h"

#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/momentedit.h"
#include "views/common/parts.h"

#include <QMouseEvent>
#include <QPainter>

namespace lsb {

WeekPicture::WeekPicture()
{
    setFont(scaledFont(0.8));
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(8 * fontMetrics().height());
    setMaximumWidth(fontMetrics().averageCharWidth() * 75);
}

void WeekPicture::present(const WeekSet &minutes)
{
    m_minutes = minutes;
    setAccessibleName(describeMinutes(minutes));
    update();
}

void WeekPicture::mouseReleaseEvent(QMouseEvent *event)
{
    emit clicked(weekdays()[std::clamp(event->pos().y() / fontMetrics().height(), 0, 6)]);
}

void WeekPicture::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    const int line = fontMetrics().height();
    const int left = fontMetrics().averageCharWidth() * 5;
    const double scale = double(width() - left - 1) / minutesPerDay;
    int top = 0;
    for (const int day : weekdays()) {
        painter.drawText(0, top + line - 3, dayName(day));
        painter.fillRect(left, top, width() - left, line - 2, dimmedBase(palette()));
        const WeekSet own = m_minutes.shifted(-day * minutesPerDay) & WeekSet({{0, minutesPerDay}});
        for (const Span &span : own.spans())
            painter.fillRect(QRectF(left + span.begin * scale, top, span.length() * scale, line - 2),
                             palette().highlight());
        top += line;
    }
    for (int minute = 0; minute < minutesPerDay; minute += minutesPerDay / 4)
        painter.drawText(left + int(minute * scale), top + line - 2, clockText(minute));
}

} // namespace lsb
