#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/calendar/weekview.h"

#include <QApplication>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace lsb {

// The part of WeekView that follows the mouse.

WeekView::Grip WeekView::gripAt(QPointF point) const
{
    const WeekLayout::Piece *piece = week().pieceAt(point);
    if (!piece || week().schedule().blocks()[piece->block].source != TimeBlock::Source::Window)
        return Grip::Free;
    const QRectF rect = week().rectOf(*week().bandAt(point.y()), *piece);
    const double edge = std::min(6.0, rect.width() / 4);
    if (!piece->openLeft && point.x() <= rect.left() + edge)
        return Grip::Begin;
    return !piece->openRight && point.x() >= rect.right() - edge ? Grip::End : Grip::Body;
}

/// To the edge of a period close by, or else to the finest step that the mouse can hit at this zoom.
int WeekView::snapped(int minuteOfDay) const
{
    const double scale = week().pixelsPerMinute(draggedBand());
    for (const int index : week().lanes()[draggedBand().lane].blocks) {
        const TimeBlock &block = week().schedule().blocks()[index];
        if (block.source != TimeBlock::Source::Window || (m_drag->grip != Grip::Free && block.movesWith(*current())))
            continue;
        for (const int edge : {block.span.begin, block.span.end}) {
            const int distance = int(std::remainder(edge - minuteOfDay, minutesPerDay));
            if (std::abs(distance) * scale <= 6)
                return minuteOfDay + distance;
        }
    }
    int step = 60;
    for (const int finer : {30, 15, 5, 1})
        step = finer * scale >= (finer == 1 ? 4 : 7) ? finer : step;
    return qRound(double(minuteOfDay) / step) * step;
}

WindowChange WeekView::draggedChange() const
{
    const TimeBlock &block = *current();
    const bool splits = block.day >= 0 && m_drag->modifiers.testFlag(Qt::ControlModifier);
    const bool repeats = block.day >= 0 && !splits;
    // All days of repeating hours move alike, so for them only the way across counts.
    const int days = repeats ? 0 : week().dayNear(draggedBand(), m_drag->to.y()).time.begin - draggedBand().time.begin;
    const int moved =
        days + week().minuteIn(draggedBand(), m_drag->to.x()) - week().minuteIn(draggedBand(), m_drag->from.x());
    const int edge = m_drag->grip == Grip::End ? block.span.end : block.span.begin;
    int delta = snapped(edge + moved) - edge;
    const int longest = (repeats ? minutesPerDay : minutesPerWeek) - 1;
    const int shortest = std::min(block.span.length(), 5);
    if (m_drag->grip == Grip::End)
        delta = std::clamp(delta, shortest - block.span.length(), std::max(0, longest - block.span.length()));
    if (m_drag->grip == Grip::Begin)
        delta = std::clamp(delta, std::min(0, block.span.length() - longest), block.span.length() - shortest);
    return {m_drag->grip == Grip::End ? 0 : delta, m_drag->grip == Grip::Begin ? 0 : delta, splits ? block.day : -1};
}

std::vector<TimeWindow> WeekView::drawnWindows() const
{
    if (!week().isByDay()) {
        const int from = snapped(week().minuteIn(draggedBand(), m_drag->from.x()));
        const int to = snapped(week().minuteIn(draggedBand(), m_drag->to.x()));
        const int start = week().schedule().week().origin();
        if (wrapToWeek(from - to) == 0)
            return {};
        return {{WindowForm::Days, wrapToWeek(start + std::min(from, to)), wrapToWeek(start + std::max(from, to))}};
    }
    const int origin = week().schedule().week().origin() / minutesPerDay;
    const int from = std::clamp(snapped(week().minuteIn(draggedBand(), m_drag->from.x())), 0, minutesPerDay);
    const int to = std::clamp(snapped(week().minuteIn(draggedBand(), m_drag->to.x())), 0, minutesPerDay);
    const int fromDay = draggedBand().time.begin / minutesPerDay;
    const int toDay = week().dayNear(draggedBand(), m_drag->to.y()).time.begin / minutesPerDay;
    const auto [begin, end] = std::minmax(from, to);
    const auto [first, last] = std::minmax(fromDay, toDay);
    if (begin == end)
        return {};
    // From an evening to a later morning, the nights are meant.
    if ((toDay - fromDay) * (to - from) < 0 && end - begin < minutesPerDay)
        return windowsOnDays(origin + first, last - first, end, begin + minutesPerDay);
    return windowsOnDays(origin + first, last - first + 1, begin, end);
}

std::vector<Span> WeekView::draggedSpans() const
{
    std::vector<Span> spans;
    if (m_drag->grip == Grip::Free) {
        for (const TimeWindow &window : drawnWindows())
            std::ranges::copy(window.spans(0), std::back_inserter(spans));
        return spans;
    }
    const WindowChange change = draggedChange();
    for (const TimeBlock &block : week().schedule().blocks()) {
        if (&block == current() || (change.onlyDay < 0 && block.movesWith(*current())))
            spans.push_back({block.span.begin + change.begin, block.span.end + change.end});
    }
    return spans;
}

void WeekView::paintDrag(QPainter &painter, WeekPainter &pen) const
{
    const std::vector<Span> spans = draggedSpans();
    if (spans.empty() || m_drag->isOnOtherEntry)
        return;
    const int track =
        std::clamp(int(m_drag->from.y() - draggedBand().top) * draggedBand().tracks / draggedBand().height, 0,
                   draggedBand().tracks - 1);
    for (const WeekLayout::Band &band : week().bands()) {
        if (band.lane != draggedBand().lane)
            continue;
        for (const Span &span : spans) {
            for (const WeekLayout::Piece &piece : week().piecesIn(band, span, -1, track))
                pen.paintGhost(band, piece);
        }
    }
    const QString times = describeMinutes(WeekSet(spans));
    QRectF label = QRectF(fontMetrics().boundingRect(times)).adjusted(-8, -4, 8, 4);
    label.moveBottomLeft(m_drag->to + QPointF(10, -10));
    label.moveRight(std::min<double>(label.right(), scrolled().x() + viewport()->width()));
    painter.fillRect(label, palette().text());
    painter.setPen(palette().base().color());
    painter.drawText(label, Qt::AlignCenter, times);
}

void WeekView::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = event->position() + scrolled();
    if (!week().bandAt(point.y()) || point.y() >= week().height())
        return;
    // Choosing a lane lays the bands out anew, and this one keeps its place.
    const std::size_t index = week().bandAt(point.y()) - week().bands().data();
    const WeekLayout::Band band = week().bands()[index];
    const WeekLayout::Lane &lane = week().lanes()[band.lane];
    const bool onTitle = event->position().x() < week().titleWidth();
    if (event->position().y() < rulerHeight()) {
        const int day = week().isByDay() ? std::max(0, m_moment) / minutesPerDay * minutesPerDay : 0;
        const WeekLayout::Band &scale = week().bands().front();
        if (!onTitle)
            emit momentPicked(day + std::min(week().minuteIn(scale, point.x()), scale.time.length() - 1) / 15 * 15);
        return;
    }
    if (lane.kind == WeekLayout::Lane::Kind::Fold && onTitle)
        return toggleFold(lane);
    if (lane.kind != WeekLayout::Lane::Kind::Entry) {
        if (!onTitle)
            emit momentPicked(band.time.begin
                              + std::min(week().minuteIn(band, point.x()), band.time.length() - 1) / 15 * 15);
        return;
    }

    const WeekLayout::Piece *piece = onTitle ? nullptr : week().pieceAt(point);
    const Grip grip = gripAt(point);
    const bool hasBlock = piece != nullptr;
    const bool isSelected = lane.holds(m_session.selection());
    const EntryId own = isSelected ? m_session.selection() : lane.entries.front()->id;
    setCurrentBlock(hasBlock ? piece->block : -1);
    if (!hasBlock)
        choose(own);
    if (event->button() == Qt::LeftButton && !onTitle && (grip == Grip::Free || current()))
        m_drag = Drag{grip, index, point, point, !isSelected};
}

void WeekView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position() + scrolled();
    if (m_drag) {
        m_drag->to = point;
        m_drag->modifiers = event->modifiers();
        m_drag->started |= (point - m_drag->from).manhattanLength() >= QApplication::startDragDistance();
        return viewport()->update();
    }
    const WeekLayout::Band *band = week().bandAt(point.y());
    const bool isInEntry = band && week().lanes()[band->lane].kind == WeekLayout::Lane::Kind::Entry
                           && week().lanes()[band->lane].holds(m_session.selection()) && point.y() < week().height();
    if (!isInEntry || event->position().x() < week().titleWidth())
        return viewport()->unsetCursor();
    switch (gripAt(point)) {
    case Grip::Free: return viewport()->setCursor(Qt::CrossCursor);
    case Grip::Body: return viewport()->setCursor(Qt::OpenHandCursor);
    case Grip::Begin:
    case Grip::End: return viewport()->setCursor(Qt::SizeHorCursor);
    }
}

void WeekView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag)
        return;
    mouseMoveEvent(event);
    const Drag drag = *m_drag;
    const std::vector<TimeWindow> drawn = drag.grip == Grip::Free ? drawnWindows() : std::vector<TimeWindow>();
    const WindowChange dragged = drag.grip == Grip::Free ? WindowChange() : draggedChange();
    const int minute = draggedBand().time.begin + snapped(week().minuteIn(draggedBand(), drag.from.x()));
    const EntryId owner = week().lanes()[draggedBand().lane].entries.front()->id;
    m_drag.reset();
    if (!drag.started) {
        if (current() && current()->clash != 0)
            m_session.showFinding(current()->clash);
        emit momentPicked(std::clamp(minute, 0, minutesPerWeek - 1));
    } else if (drag.isOnOtherEntry) {
        m_session.notify(Tr::tr("The entry is now selected. Drag again to change its times."));
    } else if (!drawn.empty()) {
        choose(owner);
        add(owner, drawn);
    } else if (dragged.begin != 0 || dragged.end != 0) {
        change(dragged);
    }
}

void WeekView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (current() && event->position().x() >= week().titleWidth() && week().pieceAt(event->position() + scrolled()))
        m_editor.open(*current());
}

} // namespace lsb
