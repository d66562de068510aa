#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "views/calendar/weekview.h"

#include <QApplication>
#include <QMouseEvent>

namespace lsb {

// The part of WeekView that follows the mouse.

WeekView::Grip WeekView::gripAt(QPointF point) const
{
    const WeekLayout::Piece *piece = week().pieceAt(point);
    if (!piece || week().schedule().blocks()[piece->block].source == TimeBlock::Source::WholeWeek)
        return Grip::Free;
    const QRectF rect = week().rectOf(*week().bandAt(point.y()), *piece);
    const double edge = std::min(5.0, rect.width() / 4);
    if (!piece->openLeft && point.x() <= rect.left() + edge)
        return Grip::Begin;
    return !piece->openRight && point.x() >= rect.right() - edge ? Grip::End : Grip::Body;
}

int WeekView::minuteAt(QPointF point) const
{
    const WeekLayout::Band *band = week().bandAt(point.y());
    return (band ? band->time.begin : 0) + week().minuteInBand(point.x());
}

/// To the finest step that the mouse can hit at this zoom.
int WeekView::snapped(int minute) const
{
    int step = 60;
    for (const int finer : {30, 15, 5, 1})
        step = finer * week().pixelsPerMinute() >= (finer == 1 ? 2 : 4) ? finer : step;
    return qRound(double(minute) / step) * step;
}

WindowChange WeekView::draggedChange() const
{
    const TimeBlock &block = *current();
    const bool split = block.day >= 0 && m_drag->modifiers.testFlag(Qt::ControlModifier);
    // All days of a daily window move alike, so for it only the way across counts.
    const QPointF to =
        block.day >= 0 && !split && m_drag->grip == Grip::Body ? QPointF(m_drag->to.x(), m_drag->from.y()) : m_drag->to;
    const int moved = minuteAt(to) - minuteAt(m_drag->from);
    const int edge = m_drag->grip == Grip::End ? block.span.end : block.span.begin;
    int delta = m_drag->grip == Grip::Body ? snapped(moved) : snapped(edge + moved) - edge;
    const int longest = (block.day >= 0 && !split ? minutesPerDay : minutesPerWeek) - 1;
    const int shortest = std::min(block.span.length(), 5);
    if (m_drag->grip == Grip::End)
        delta = std::clamp(delta, shortest - block.span.length(), std::max(0, longest - block.span.length()));
    if (m_drag->grip == Grip::Begin)
        delta = std::clamp(delta, std::min(0, block.span.length() - longest), block.span.length() - shortest);
    return {m_drag->grip == Grip::End ? 0 : delta, m_drag->grip == Grip::Begin ? 0 : delta, split ? block.day : -1};
}

std::vector<TimeWindow> WeekView::drawnWindows() const
{
    const int origin = week().schedule().week().origin() / minutesPerDay;
    const auto inBand = [this](QPointF point) { return snapped(week().minuteInBand(point.x())); };
    const auto [begin, end] = std::minmax({inBand(m_drag->from), inBand(m_drag->to)});
    if (begin == end)
        return {};
    if (week().isByDay()) {
        const auto dayAt = [this](QPointF point) { return week().bandAt(point.y())->time.begin / minutesPerDay; };
        const auto [first, last] = std::minmax({dayAt(m_drag->from), dayAt(m_drag->to)});
        // From an evening to a later morning, the nights are meant.
        if ((dayAt(m_drag->to) - dayAt(m_drag->from)) * (inBand(m_drag->to) - inBand(m_drag->from)) < 0
            && end - begin < minutesPerDay)
            return windowsOnDays(origin + first, last - first, end, begin + minutesPerDay);
        return windowsOnDays(origin + first, last - first + 1, begin, end);
    }
    const int hours = (end - begin - 1) % minutesPerDay + 1;
    const int start = begin % minutesPerDay;
    if (hours == minutesPerDay && end - begin < minutesPerWeek)
        return {
            {WindowForm::Days, wrapToWeek(origin * minutesPerDay + begin), wrapToWeek(origin * minutesPerDay + end)}};
    return windowsOnDays(origin + begin / minutesPerDay, (end - begin - 1) / minutesPerDay + 1, start, start + hours);
}

std::vector<Span> WeekView::draggedSpans() const
{
    std::vector<Span> spans;
    if (m_drag->grip == Grip::Free) {
        for (const TimeWindow &window : drawnWindows())
            std::ranges::copy(window.spans(0), std::back_inserter(spans));
        return spans;
    }
    const TimeBlock &held = *current();
    if (held.source != TimeBlock::Source::Window)
        return spans;
    const WindowChange change = draggedChange();
    for (const TimeBlock &block : week().schedule().blocks()) {
        const bool sameWindow = block.entry == held.entry && block.source == held.source && block.list == held.list
                                && block.window == held.window;
        if (&block == &held || (sameWindow && change.onlyDay < 0))
            spans.push_back({block.span.begin + change.begin, block.span.end + change.end});
    }
    return spans;
}

void WeekView::mousePressEvent(QMouseEvent *event)
{
    const QPointF point = event->position() + scrolled();
    const WeekLayout::Band *band = week().bandAt(point.y());
    if (!band)
        return;
    const EntryId rowEntry = band->entry && point.y() < week().height() ? band->entry->id : 0;
    if (event->position().y() < rulerHeight()) {
        emit momentPicked((week().isByDay() ? std::max(0, m_moment) / minutesPerDay * minutesPerDay : 0)
                          + std::min(snapped(week().minuteInBand(point.x())), week().bandMinutes() - 1));
        return;
    }
    const bool onTitle = event->position().x() < week().titleWidth();
    const WeekLayout::Piece *piece = onTitle ? nullptr : week().pieceAt(point);
    const Grip grip = gripAt(point);
    if (piece)
        setCurrentBlock(piece->block);
    else if (rowEntry != 0)
        m_session.select(rowEntry);
    if (event->button() == Qt::LeftButton && !onTitle && (grip == Grip::Free || current()))
        m_drag = Drag{grip, point, point};
}

void WeekView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position() + scrolled();
    if (!m_drag) {
        const WeekLayout::Piece *piece = week().pieceAt(point);
        const bool movable = piece && week().schedule().blocks()[piece->block].source == TimeBlock::Source::Window;
        viewport()->setCursor(!movable                      ? Qt::ArrowCursor
                              : gripAt(point) == Grip::Body ? Qt::OpenHandCursor
                                                            : Qt::SizeHorCursor);
        return;
    }
    m_drag->to = point;
    m_drag->modifiers = event->modifiers();
    m_drag->started |= (point - m_drag->from).manhattanLength() > 3;
    if (const std::vector<Span> spans = draggedSpans(); m_drag->started && !spans.empty())
        m_session.notify(describeMinutes(WeekSet(spans)));
    viewport()->update();
}

void WeekView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag)
        return;
    mouseMoveEvent(event);
    const Drag drag = *m_drag;
    const std::vector<TimeWindow> drawn = drag.grip == Grip::Free ? drawnWindows() : std::vector<TimeWindow>();
    const WindowChange dragged = drag.grip == Grip::Free ? WindowChange() : draggedChange();
    m_drag.reset();
    if (!drag.started) {
        if (current() && current()->clash != 0 && week().pieceAt(drag.from))
            m_session.showFinding(current()->clash);
        emit momentPicked(std::min(snapped(minuteAt(drag.from)), minutesPerWeek - 1));
    } else if (!drawn.empty()) {
        m_editor.add(m_session.selection(), current(), drawn, week().schedule().week().offsetAt(drawn.front().begin));
    } else if (dragged.begin != 0 || dragged.end != 0) {
        change(dragged);
    }
}

void WeekView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (current() && week().pieceAt(event->position() + scrolled()))
        m_editor.open(*current());
}

} // namespace lsb
