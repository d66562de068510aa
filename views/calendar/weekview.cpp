#include "views/calendar/weekview.h"

#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "model/structure/windowtext.h"
#include "views/calendar/weekpainter.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QAccessible>
#include <QScrollBar>
#include <QToolTip>

namespace lsb {

WeekView::WeekView(Session &session) : m_session(session), m_editor(session, this)
{
    installWeekAccessibility();
    setObjectName("week");
    setAccessibleName(Tr::tr("Week"));
    setAccessibleDescription(Tr::tr("The arrow keys choose a block. The context menu lists the keys that change it."));
    setFocusPolicy(Qt::StrongFocus);
    setFont(WeekPainter::smallFont(font()));
    viewport()->setMouseTracking(true);
    addActions();
}

void WeekView::addActions()
{
    constexpr int quarter = 15;
    const auto nudge = [this](const QString &text, const char *keys, int begin, int end) {
        localAction(this, text, QKeySequence(keys), [this, begin, end] { change({begin, end}); });
    };
    localAction(this, Tr::tr("Edit the condition or the form"), Qt::Key_Return, [this] {
        if (current())
            m_editor.open(*current());
    });
    localAction(this, Tr::tr("Show the problem"), QKeySequence("Shift+Return"), [this] {
        if (current() && current()->clash != 0)
            m_session.showFinding(current()->clash);
    });
    nudge(Tr::tr("15 minutes earlier"), "Ctrl+Left", -quarter, -quarter);
    nudge(Tr::tr("15 minutes later"), "Ctrl+Right", quarter, quarter);
    nudge(Tr::tr("A day earlier"), "Ctrl+Up", -minutesPerDay, -minutesPerDay);
    nudge(Tr::tr("A day later"), "Ctrl+Down", minutesPerDay, minutesPerDay);
    nudge(Tr::tr("Begin earlier"), "Ctrl+Shift+Left", -quarter, 0);
    nudge(Tr::tr("Begin later"), "Ctrl+Shift+Right", quarter, 0);
    nudge(Tr::tr("End earlier"), "Shift+Left", 0, -quarter);
    nudge(Tr::tr("End later"), "Shift+Right", 0, quarter);
    localAction(this, Tr::tr("Split into single days (or drag with Ctrl)"), Qt::Key_S,
                [this] { change({0, 0, current() ? current()->day : -1}); });
    localAction(this, Tr::tr("Add an hour at the chosen moment"), Qt::Key_Insert, [this] {
        const int minute = wrapToWeek(week().schedule().week().origin() + std::max(0, m_moment) / quarter * quarter);
        m_editor.add(m_session.selection(), current(), {{WindowForm::Days, minute, wrapToWeek(minute + 60)}},
                     week().schedule().week().offsetAt(minute));
    });
    localAction(this, Tr::tr("Remove the window"), Qt::Key_Delete, [this] { change({0, 0, -1, true}); });
    localAction(this, Tr::tr("Remove only this day"), QKeySequence("Ctrl+Del"),
                [this] { change({0, 0, current() ? current()->day : -1, true}); });
}

void WeekView::change(WindowChange change)
{
    if (!current())
        return;
    m_expectedShift += current()->day >= 0 && change.onlyDay < 0 ? change.begin % minutesPerDay : change.begin;
    m_editor.change(*current(), change);
}

void WeekView::present(std::shared_ptr<const Schedule> schedule, WeekMode mode)
{
    const std::optional<WeekLayout> old = std::exchange(m_layout, WeekLayout(std::move(schedule), mode));
    const TimeBlock *before = m_current < 0 ? nullptr : &old->schedule().blocks()[m_current];
    const int expected = before ? before->span.begin + m_expectedShift : 0;
    if (old && &old->schedule().snapshot() != &week().schedule().snapshot())
        m_expectedShift = 0;
    m_current = -1;
    std::pair best(true, minutesPerWeek);
    for (int index = 0; before && before->entry->id == m_session.selection() && index < blockCount(); ++index) {
        const TimeBlock &block = week().schedule().blocks()[index];
        const std::pair distance(
            block.source != before->source || block.list != before->list,
            std::min(wrapToWeek(block.span.begin - expected), wrapToWeek(expected - block.span.begin)));
        if (block.entry->id == before->entry->id && distance < best)
            std::tie(best, m_current) = std::pair(distance, index);
    }
    if (m_current < 0 && m_drag && m_drag->grip != Grip::Free)
        m_drag.reset();
    fit();
}

void WeekView::showSelection()
{
    if (current() && current()->entry->id != m_session.selection())
        m_current = -1;
    viewport()->update();
    const auto &blocks = week().schedule().blocks();
    const auto first =
        std::ranges::find(blocks, m_session.selection(), [](const TimeBlock &block) { return block.entry->id; });
    if (first == blocks.end() || current() || week().isByDay())
        return;
    const QRectF rect = week().rectOfBlock(int(first - blocks.begin()));
    QScrollBar *bar = verticalScrollBar();
    if (rect.top() < bar->value() || rect.bottom() > bar->value() + bar->pageStep())
        bar->setValue(int(rect.top()) - bar->pageStep() / 2);
}

void WeekView::setTimeLines(int now, int moment)
{
    m_now = now;
    m_moment = moment;
    viewport()->update();
}

void WeekView::fit()
{
    if (!m_layout)
        return;
    const QSize room = viewport()->size() - QSize(0, rulerHeight());
    const int titles = fontMetrics().averageCharWidth() * (week().isByDay() ? 8 : 22);
    m_layout->fit(titles, (room.width() - titles - 1) << m_zoom, room.height(), fontMetrics().height());
    horizontalScrollBar()->setRange(0, std::max(0, week().width() - room.width()));
    horizontalScrollBar()->setPageStep(room.width());
    verticalScrollBar()->setRange(0, std::max(0, week().height() - room.height()));
    verticalScrollBar()->setPageStep(room.height());
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(fontMetrics().height());
    viewport()->update();
}

void WeekView::zoom(int steps)
{
    constexpr int closest = 6;
    const double middle = (viewport()->width() + week().titleWidth()) / 2.0;
    const int minute = week().minuteInBand(scrolled().x() + middle);
    m_zoom = std::clamp(m_zoom + steps, 0, closest);
    fit();
    horizontalScrollBar()->setValue(int(week().xOf(minute) - middle));
}

QPoint WeekView::scrolled() const
{
    return {horizontalScrollBar()->value(), verticalScrollBar()->value() - rulerHeight()};
}

void WeekView::setCurrentBlock(int block)
{
    m_current = block;
    m_expectedShift = 0;
    viewport()->update();
    if (!current())
        return;
    QAccessibleEvent focus(this, QAccessible::Focus);
    focus.setChild(block);
    QAccessible::updateAccessibility(&focus);
    m_session.select(current()->entry->id);
}

void WeekView::step(int direction, bool byEntry)
{
    const auto &blocks = week().schedule().blocks();
    int next = m_current + direction;
    if (m_current < 0)
        next = int(std::ranges::find(blocks, m_session.selection(), [](const TimeBlock &b) { return b.entry->id; })
                   - blocks.begin())
               % std::max(1, blockCount());
    while (byEntry && current() && next >= 0 && next < blockCount() && blocks[next].entry == current()->entry)
        next += direction;
    if (next < 0 || next >= blockCount())
        return;
    setCurrentBlock(next);
    const QRect rect = week().rectOfBlock(m_current).toRect();
    const QRect shown = viewport()->rect().translated(scrolled()).adjusted(week().titleWidth(), rulerHeight(), 0, 0);
    if (rect.top() < shown.top() || rect.bottom() > shown.bottom())
        verticalScrollBar()->setValue(rect.top() - shown.height() / 2);
    if (rect.left() < shown.left() || rect.left() > shown.right())
        horizontalScrollBar()->setValue(rect.left() - week().titleWidth() - 20);
    m_session.notify(week().schedule().description(*current()));
}

void WeekView::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: return step(-1, false);
    case Qt::Key_Right: return step(1, false);
    case Qt::Key_Up: return step(-1, true);
    case Qt::Key_Down: return step(1, true);
    case Qt::Key_Plus: return zoom(1);
    case Qt::Key_Minus: return zoom(-1);
    case Qt::Key_Escape: m_drag.reset(); return viewport()->update();
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void WeekView::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_layout)
        return;
    QPainter painter(viewport());
    painter.translate(-scrolled());
    WeekPainter pen(painter, week(), palette());
    const QRectF area = QRectF(viewport()->rect().translated(scrolled())).adjusted(0, rulerHeight(), 0, 0);
    pen.paintBands(area, {m_session.selection(), m_current, m_now, m_moment});
    if (m_drag && m_drag->started) {
        const WeekLayout::Piece *held = m_drag->grip == Grip::Free ? nullptr : week().pieceAt(m_drag->from);
        for (const WeekLayout::Band &band :
             week().isByDay() ? std::span(week().bands()) : std::span(week().bandAt(m_drag->from.y()), 1)) {
            for (const Span &span : draggedSpans()) {
                for (const WeekLayout::Piece &piece :
                     week().piecesIn(band, span, -1, held ? held->track : band.tracks - 1))
                    pen.paintGhost(band, piece);
            }
        }
    }
    pen.paintRuler(area, rulerHeight());
    if (blockCount() > 0)
        return;
    painter.setPen(palette().text().color());
    const QString hint =
        Tr::tr("Nothing here depends on the time.\nSelect an entry and drag across the week to give it a time window.");
    painter.fillRect(painter.boundingRect(area, Qt::AlignCenter | Qt::TextWordWrap, hint).adjusted(-8, -6, 8, 6),
                     palette().window());
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, hint);
}

void WeekView::resizeEvent(QResizeEvent * /*event*/)
{
    fit();
}

void WeekView::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers() == Qt::ControlModifier)
        zoom(event->angleDelta().y() > 0 ? 1 : -1);
    else
        QAbstractScrollArea::wheelEvent(event);
}

bool WeekView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !m_layout)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const WeekLayout::Piece *piece = week().pieceAt(help->pos() + scrolled());
    QToolTip::showText(help->globalPos(),
                       piece ? plainToolTip(week().schedule().description(week().schedule().blocks()[piece->block]))
                             : QString(),
                       viewport());
    return true;
}

} // namespace lsb
