#include "views/calendar/weekpainter.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/common/decorations.h"
#include "views/common/shapes.h"

namespace lsb {

void WeekPainter::paint(const QRectF &area, const Marks &marks)
{
    using Lane = WeekLayout::Lane;
    const QRectF filled = area & QRectF(0, 0, m_layout.width(), m_layout.height());
    const auto isInView = [&](const Lane &lane) {
        return lane.top < area.bottom() && lane.top + lane.height > area.top();
    };
    m_painter.save();
    m_painter.setClipRect(area);
    for (const Lane &lane : m_layout.lanes() | std::views::filter(isInView)) {
        if (lane.holds(marks.entry) && !lane.isUnfolded)
            m_painter.fillRect(QRectF(0, lane.top, m_layout.width(), lane.height),
                               mixed(m_colours.accent, m_colours.page, 0.07F));
    }
    paintDays(filled);
    for (const Lane &lane : m_layout.lanes() | std::views::filter(isInView))
        paintLane(lane);
    m_painter.restore();

    const QRectF strip(0, area.top() - WeekLayout::rulerHeight(), m_layout.width(), WeekLayout::rulerHeight());
    paintDays(strip);
    paintRuler(strip, marks);
    paintCursor(filled, marks.cursor);
}

int WeekPainter::hourStep() const
{
    for (const int hours : {1, 2, 3, 6, 12}) {
        if (hours * 60 * m_layout.scale().pixelsPerMinute() >= space::letters(3))
            return hours * 60;
    }
    return minutesPerDay;
}

void WeekPainter::paintDays(const QRectF &area)
{
    const TimeScale &scale = m_layout.scale();
    const QColor shade = washOf(m_colours.text, 0.035F);
    for (int begin = scale.shown.begin; begin < scale.shown.end; begin += minutesPerDay) {
        const QRectF day = scale.rectOf({begin, begin + minutesPerDay}, area);
        if (m_layout.dateAt(begin).dayOfWeek() >= Qt::Saturday)
            m_painter.fillRect(day, shade);
        paintHairline(m_painter, day, Qt::LeftEdge, m_colours.hairline);
    }
    if (scale.shown.length() > minutesPerDay || area.bottom() <= 0)
        return;
    for (int minute = scale.shown.begin + hourStep(); minute < scale.shown.end; minute += hourStep())
        paintHairline(m_painter, scale.rectOf({minute, minute}, area), Qt::LeftEdge, shade);
}

void WeekPainter::paintRuler(const QRectF &strip, const Marks &marks)
{
    const TimeScale &scale = m_layout.scale();
    const QRectF names(0, strip.top() + 2, 1, space::line());
    for (int begin = scale.shown.begin; begin < scale.shown.end; begin += minutesPerDay) {
        const QDate date = m_layout.dateAt(begin);
        const bool isToday = marks.now >= begin && marks.now < begin + minutesPerDay;
        paintLine(m_painter, scale.rectOf({begin, begin + minutesPerDay}, names).adjusted(space::gap - 2, 0, 0, 0),
                  dayName(date.dayOfWeek() % 7) + ' ' + QString::number(date.day()),
                  fontOf(Type::Small, Weight::Strong), isToday ? m_colours.accent : m_colours.text);
    }
    for (int minute = scale.shown.begin; minute < scale.shown.end; minute += hourStep()) {
        const double x = std::round(scale.xOf(minute));
        // The cursor tells its own time.
        const bool isCovered = marks.cursor >= 0 && std::abs(x - scale.xOf(marks.cursor)) < space::letters(5);
        if (minute % minutesPerDay == 0)
            continue;
        m_painter.fillRect(QRectF(x, strip.bottom() - space::tight, 1, space::tight), m_colours.border);
        if (!isCovered)
            paintLine(m_painter, QRectF(x - space::letters(2), names.bottom() + 2, space::letters(4), space::line()),
                      clockText(minute).left(2), fontOf(Type::Small), m_colours.faint, Qt::AlignHCenter);
    }
    paintHairline(m_painter, strip, Qt::BottomEdge, m_colours.hairline);
}

void WeekPainter::paintCursor(const QRectF &area, int minute)
{
    const TimeScale &scale = m_layout.scale();
    if (minute < scale.shown.begin || minute >= scale.shown.end)
        return;
    const double x = std::round(scale.xOf(minute));
    m_painter.fillRect(QRectF(x, area.top() - space::tight, 1, area.height() + space::tight), m_colours.text);
    const QRectF strip(0, area.top() - WeekLayout::rulerHeight(), m_layout.width(), WeekLayout::rulerHeight());
    paintReadOut(m_painter, {x, area.top() - space::tight + 1}, strip, clockText(minute), m_colours);
}

void WeekPainter::paintLane(const WeekLayout::Lane &lane)
{
    using enum WeekLayout::Lane::Kind;
    const TimeScale &scale = m_layout.scale();
    const QColor ink = lane.shown ? m_colours.ofSection(lane.shown->kind) : m_colours.text;
    for (int index = 0; index < lane.trackCount; ++index) {
        const WeekLayout::Track &track = m_layout.tracksOf(lane)[index];
        const QRectF row = m_layout.rectOf(lane, index);
        paintSteps(m_painter, scale, row, track.steps, ink, m_colours);
        for (const WeekLayout::Stretch &stretch : track.stretches)
            paintStretches(m_painter, scale, row, stretch.during, stretch.label,
                           stretch.isIgnored ? m_colours.faint : ink, m_colours);
    }
    if (lane.kind == New)
        paintLine(m_painter, m_layout.rectOf(lane, 0).adjusted(space::gap, 0, 0, 0),
                  Tr::tr("Drag here across the hours in which it is to hold."), fontOf(Type::Body), m_colours.faint);
    paintFlaws(lane);
    paintTitle(lane);
    paintHairline(m_painter, QRectF(0, lane.top, m_layout.width(), lane.height), Qt::BottomEdge, m_colours.hairline);
}

void WeekPainter::paintFlaws(const WeekLayout::Lane &lane)
{
    const TimeScale &scale = m_layout.scale();
    const QRectF row(0, lane.top + space::tight, 1, lane.height - space::gap);
    for (const Span &part : scale.partsOf(lane.oddMinutes)) {
        const QRectF area = scale.rectOf(part, row);

        // A long one must leave its amounts readable.
        m_painter.fillRect(area, washOf(m_colours.amber, area.width() > space::block ? 0.3F : 1));
    }
    for (const WeekLayout::Piece &piece : lane.pieces) {
        if (m_layout.schedule().blocks()[piece.block].clash == 0)
            continue;
        const QRectF area = m_layout.rectOf(lane, piece).adjusted(0, 2, 0, 0);
        paintBox(m_painter, area, {}, m_colours.error, 1.5, 2);
        constexpr int size = space::icon - space::tight;
        if (area.width() > space::icon)
            icon(Severity::Error).paint(&m_painter, QRect(area.topLeft().toPoint() + QPoint(3, 3), QSize(size, size)));
    }
}

void WeekPainter::paintTitle(const WeekLayout::Lane &lane)
{
    using enum WeekLayout::Lane::Kind;
    const int indent = lane.kind == Entry && !lane.isInFold ? 0 : space::icon;
    const int left = space::gap + (lane.kind == Ceiling ? 0 : indent);
    const int width = m_layout.titleWidth() - left - space::gap;
    const QFont small = fontOf(Type::Small);
    const QString detail = lane.isOdd ? QStringLiteral("⚠ ") + lane.detail : lane.detail;
    const int line = QFontMetrics(small).height();
    const int room = std::min(3, (lane.height - space::line() - 2) / line) * line;
    const int below = detail.isEmpty() ? 0 : std::min(wrappedHeight(detail, small, width), room);

    const QRect name(left, lane.top + (lane.height - space::line() - below) / 2, width, space::line());
    const bool isNew = lane.kind == New;
    paintLine(m_painter, name, lane.name, fontOf(Type::Body, isNew ? Weight::Plain : Weight::Strong),
              isNew ? m_colours.accent : m_colours.text);
    const QRect rest(left, name.bottom() + 1, width, below);
    const QColor ink = lane.isOdd ? m_colours.warning : m_colours.faint;
    if (below > line)
        paintWrapped(m_painter, rest, detail, small, ink);
    else
        paintLine(m_painter, rest, detail, small, ink);

    constexpr int size = space::icon - space::tight;
    const QRect mark(space::gap - 1, name.center().y() - size / 2 + 1, size, size);
    if (lane.kind == Fold)
        icon(lane.isUnfolded ? "down" : "right", m_colours.text).paint(&m_painter, mark);
    else if (isNew)
        icon("add", m_colours.accent).paint(&m_painter, mark);
}

QString calendarAssumptions(const ClusterWeek &week)
{
    const QString text =
        Tr::tr("LSF evaluates #if every 10 minutes, so a change can come that much late. We assume that a zone "
               "abbreviation is one fixed offset all year, and that a window's end is not part of it.");
    return week.hasClockChange() ? Tr::tr("The clocks change this week.") + ' ' + text : text;
}

} // namespace lsb
