#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/calendar/weekview.h"
#include "views/common/shapes.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace lsb {

// The part of WeekView that follows the mouse.

namespace {

constexpr int quarterHour = 15;

bool isMovable(const TimeBlock &block)
{
    return block.source == TimeBlock::Source::Window;
}

} // namespace

/// An edge can be taken from either side.
WeekView::Hold WeekView::holdAt(QPointF point) const
{
    const WeekLayout::Lane *lane = week().laneAt(point.y());
    if (point.x() < week().titleWidth() || point.y() >= week().height())
        return {};
    Hold nearest;
    double least = space::bar - 2;
    for (const WeekLayout::Piece &piece : lane->pieces) {
        if (piece.track != WeekLayout::trackAt(*lane, point.y()) || !isMovable(m_schedule->blocks()[piece.block]))
            continue;
        const QRectF rect = week().rectOf(*lane, piece);
        // The middle of a short period is left for moving it.
        if (std::abs(point.x() - rect.center().x()) < rect.width() / 4)
            continue;
        for (const auto &[grip, x, isOpen] : {std::tuple(Grip::Begin, rect.left(), piece.openLeft),
                                              std::tuple(Grip::End, rect.right(), piece.openRight)}) {
            // Where two periods touch, the one under the pointer is meant.
            const double distance =
                std::abs(point.x() - x) - (point.x() >= rect.left() && point.x() < rect.right() ? 0.5 : 0);
            if (!isOpen && distance < least) {
                least = distance;
                nearest = {grip, piece.block};
            }
        }
    }
    const WeekLayout::Piece *piece = week().pieceAt(point);
    if (nearest.block >= 0 || !piece)
        return nearest;
    return {isMovable(m_schedule->blocks()[piece->block]) ? Grip::Body : Grip::Free, piece->block};
}

int WeekView::snapped(double minute, int from) const
{
    // In a week a quarter is hardly more than a pixel, and a hand that is one off means the whole hour.
    const double pull = 1.7 / week().scale().pixelsPerMinute();
    const auto nearest = [minute](int origin, int step) {
        return origin + step * int(std::lround((minute - origin) / step));
    };
    const auto distance = [minute](int other) { return std::abs(minute - other); };
    const int hour = std::ranges::min({nearest(0, 60), nearest(from, 60)}, {}, distance);
    return distance(hour) <= pull ? hour : nearest(0, quarterHour);
}

WindowChange WeekView::draggedChange() const
{
    const TimeBlock &block = *current();
    const bool splits = block.day >= 0 && m_drag->modifiers.testFlag(Qt::ControlModifier);
    const double moved = (m_drag->to.x() - m_drag->from.x()) / week().scale().pixelsPerMinute();
    const int edge = m_drag->grip == Grip::End ? block.span.end : block.span.begin;
    int delta = snapped(edge + moved, edge) - edge;

    const int longest = (block.day >= 0 && !splits ? minutesPerDay : minutesPerWeek) - quarterHour;
    const int shortest = std::min(block.span.length(), quarterHour);
    if (m_drag->grip == Grip::End)
        delta = std::clamp(delta, shortest - block.span.length(), std::max(0, longest - block.span.length()));
    if (m_drag->grip == Grip::Begin)
        delta = std::clamp(delta, std::min(0, block.span.length() - longest), block.span.length() - shortest);
    return {m_drag->grip == Grip::End ? 0 : delta, m_drag->grip == Grip::Begin ? 0 : delta, splits ? block.day : -1};
}

Span WeekView::drawnSpan() const
{
    const TimeScale &scale = week().scale();
    const auto minuteOf = [&](QPointF point) {
        return std::clamp(snapped(scale.minuteAt(point.x())), scale.shown.begin, scale.shown.end);
    };
    const int from = minuteOf(m_drag->from);
    const int to = minuteOf(m_drag->to);
    const int begin = wrapToWeek(scale.origin + std::min(from, to));
    return {begin, begin + std::abs(to - from) % minutesPerWeek};
}

std::vector<Span> WeekView::draggedSpans() const
{
    if (m_drag->grip == Grip::Free)
        return drawnSpan().length() > 0 ? std::vector{drawnSpan()} : std::vector<Span>();
    std::vector<Span> spans;
    const WindowChange change = draggedChange();
    for (const TimeBlock &block : m_schedule->blocks()) {
        if (&block == current() || (change.onlyDay < 0 && block.movesWith(*current())))
            spans.push_back({block.span.begin + change.begin, block.span.end + change.end});
    }
    return spans;
}

void WeekView::paintHandles(QPainter &painter, int block, bool withReadOut) const
{
    const TimeBlock &own = m_schedule->blocks()[block];
    const QRectF area = viewport()->rect().translated(scrolled());
    for (const WeekLayout::Lane &lane : week().lanes()) {
        for (const WeekLayout::Piece &piece : lane.pieces) {
            if (piece.block != block)
                continue;
            const QRectF rect = week().rectOf(lane, piece);
            if (rect.center().y() < area.top() + WeekLayout::rulerHeight())
                return;
            paintBox(painter, rect.adjusted(0, 1, 0, 1), {}, colours().accent, 1, 2);
            if (isMovable(own) && !piece.openLeft)
                paintHandle(painter, {rect.left(), rect.center().y()}, colours().accent);
            if (isMovable(own) && !piece.openRight)
                paintHandle(painter, {rect.right(), rect.center().y()}, colours().accent);
            if (std::exchange(withReadOut, false))
                paintReadOut(painter, {rect.center().x(), rect.top()}, area, readOutOf(own), colours());
        }
    }
}

void WeekView::paintDrag(QPainter &painter) const
{
    const std::vector<Span> spans = draggedSpans();
    if (spans.empty())
        return;
    const WeekLayout::Lane &lane = week().lanes()[m_drag->lane];
    const QRectF row = week().rectOf(lane, WeekLayout::trackAt(lane, m_drag->from.y()));
    const QColor wash = washOf(colours().accent, 0.2F);
    double nearestEdge = -week().width();
    for (const Span &span : spans) {
        for (const Span &part : week().scale().partsOf(span)) {
            const QRectF rect = week().scale().rectOf(part, row);
            paintBox(painter, rect, wash, colours().accent, 1, 2);
            nearestEdge = std::min({nearestEdge, rect.left(), rect.right()}, [this](double a, double b) {
                return std::abs(a - m_drag->to.x()) < std::abs(b - m_drag->to.x());
            });
        }
    }
    if (m_drag->grip != Grip::Body)
        paintHandle(painter, {nearestEdge, row.center().y()}, colours().accent);
    paintReadOut(painter, {m_drag->to.x(), row.top()}, viewport()->rect().translated(scrolled()),
                 describeMinutes(WeekSet(spans)), colours());
}

void WeekView::moveCursorTo(double x)
{
    const Span shown = week().scale().shown;
    emit cursorMoved(std::clamp(snapped(week().scale().minuteAt(x)), shown.begin, shown.end - quarterHour));
}

void WeekView::mousePressEvent(QMouseEvent *event)
{
    using enum WeekLayout::Lane::Kind;
    if (!m_layout)
        return;
    const QPointF point = event->position() + scrolled();
    const WeekLayout::Lane &lane = *week().laneAt(point.y());
    const auto index = std::size_t(&lane - week().lanes().data());
    const bool isOnTitle = point.x() < week().titleWidth();
    const bool mayDrag = event->button() == Qt::LeftButton && !isOnTitle;
    if (event->position().y() < WeekLayout::rulerHeight() || lane.kind == Ceiling) {
        if (!mayDrag)
            return;
        m_drag = Drag{Grip::Cursor, index, point, point};
        return moveCursorTo(point.x());
    }
    if (lane.kind == Fold && (isOnTitle || lane.isUnfolded))
        return toggleFold(lane);

    // Choosing an entry lays the lanes out anew, and this one keeps its place.
    const Hold hold = holdAt(point);
    const EntryId shown = lane.shown ? lane.shown->id : 0;
    setCurrentBlock(hold.block);
    if (hold.block < 0 && shown != 0)
        choose(shown);
    if (mayDrag && (hold.grip == Grip::Free || current()))
        m_drag = Drag{hold.grip, index, point, point};
}

void WeekView::hover(QPoint position)
{
    const QPointF point = position + scrolled();
    const WeekLayout::Lane &lane = *week().laneAt(point.y());
    const bool isInLanes = position.y() >= WeekLayout::rulerHeight();
    const Hold hold = isInLanes ? holdAt(point) : Hold();
    if (std::exchange(m_hovered, hold) != hold)
        viewport()->update();
    const bool canDraw = lane.shown || lane.kind == WeekLayout::Lane::Kind::New;
    if (!isInLanes || !canDraw || point.x() < week().titleWidth())
        viewport()->unsetCursor();
    else if (hold.grip == Grip::Free)
        viewport()->setCursor(Qt::CrossCursor);
    else
        viewport()->setCursor(hold.grip == Grip::Body ? Qt::OpenHandCursor : Qt::SizeHorCursor);
}

void WeekView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_layout)
        return;
    if (!m_drag)
        return hover(event->pos());
    m_drag->to = event->position() + scrolled();
    m_drag->modifiers = event->modifiers();
    if (m_drag->grip == Grip::Cursor)
        return moveCursorTo(m_drag->to.x());
    // An hour is five pixels, which is less than a desktop allows for the tremble of a click.
    const int least = m_drag->grip == Grip::Begin || m_drag->grip == Grip::End ? 1 : space::tight;
    m_drag->isStarted |= std::abs(m_drag->to.x() - m_drag->from.x()) >= least;
    viewport()->update();
}

void WeekView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag)
        return;
    mouseMoveEvent(event);
    const Drag drag = *m_drag;
    const bool isOfBlock = drag.grip != Grip::Free && drag.grip != Grip::Cursor;
    const Span drawn = drag.grip == Grip::Free ? drawnSpan() : Span();
    const WindowChange dragged = isOfBlock ? draggedChange() : WindowChange();
    const Entry *owner = week().lanes()[drag.lane].shown;
    m_drag.reset();
    viewport()->update();

    if (!drag.isStarted) {
        if (current() && current()->clash != 0 && drag.grip != Grip::Cursor)
            m_session.showFinding(current()->clash);
        moveCursorTo(drag.to.x());
    } else if (drawn.length() > 0 && owner) {
        add(owner->id, {{WindowForm::Days, drawn.begin, wrapToWeek(drawn.end)}});
    } else if (drawn.length() > 0) {
        m_editor.offerLimit(drawn, event->globalPosition().toPoint());
    } else if (dragged.begin != 0 || dragged.end != 0) {
        change(dragged);
    }
}

void WeekView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!m_layout)
        return;
    const QPointF point = event->position() + scrolled();
    const bool isOnTitle = point.x() < week().titleWidth();
    if (event->position().y() < WeekLayout::rulerHeight()) {
        if (!isOnTitle)
            emit dayOpened(std::clamp(int(week().scale().minuteAt(point.x())), 0, minutesPerWeek - 1));
    } else if (isOnTitle && week().laneAt(point.y())->kind == WeekLayout::Lane::Kind::Entry) {
        m_session.showForm(nullptr);
    } else if (current() && holdAt(point).block == m_current) {
        m_editor.open(*current());
    }
}

} // namespace lsb
