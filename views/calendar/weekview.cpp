#include "views/calendar/weekview.h"

#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/structure/windowtext.h"
#include "model/words/entrysummary.h"
#include "views/calendar/weekpainter.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QAccessible>
#include <QScopedValueRollback>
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

    viewport()->setMouseTracking(true);
    addActions();
}

void WeekView::addActions()
{
    constexpr int quarter = 15;
    const auto nudge = [this](const QString &text, const char *keys, int begin, int end) {
        localAction(this, text, QKeySequence(keys), [this, begin, end] { change({begin, end}); });
    };
    localAction(this, Tr::tr("Edit the schedule…"), Qt::Key_Return, [this] {
        if (current())
            m_editor.open(*current());
    });
    localAction(this, Tr::tr("Show the finding"), QKeySequence("Shift+Return"), [this] {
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
    localAction(this, Tr::tr("Split into single days"), Qt::Key_S,
                [this] { change({0, 0, current() ? current()->day : -1}); });
    localAction(this, Tr::tr("Add an hour at the chosen moment"), Qt::Key_Insert, [this] {
        const int minute = wrapToWeek(week().schedule().week().origin() + std::max(0, m_moment) / quarter * quarter);
        add(m_session.selection(), {{WindowForm::Days, minute, wrapToWeek(minute + 60)}});
    });
    localAction(this, Tr::tr("Remove period"), Qt::Key_Delete, [this] { removeCurrent(); });
    localAction(this, Tr::tr("Fold or unfold"), Qt::Key_Space, [this] {
        if (const WeekLayout::Lane *lane = selectedLane(WeekLayout::Lane::Kind::Fold))
            toggleFold(*lane);
    });
    localAction(this, Tr::tr("Previous change"), Qt::Key_Comma, [this] { emit changeWanted(-1); });
    localAction(this, Tr::tr("Next change"), Qt::Key_Period, [this] { emit changeWanted(1); });
    localAction(this, Tr::tr("Zoom in"), Qt::Key_Plus, [this] { zoom(1); });
    localAction(this, Tr::tr("Zoom out"), Qt::Key_Minus, [this] { zoom(-1); });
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

void WeekView::add(EntryId entry, const std::vector<TimeWindow> &windows)
{
    m_drawnAt = windows.front().begin;
    m_editor.add(entry, current(), windows, week().schedule().week().offsetAt(windows.front().begin));
}

void WeekView::present(std::shared_ptr<const Schedule> schedule, std::vector<WeekCeilings::Row> ceilings)
{
    m_choices.ceilings = std::move(ceilings);
    const TimeBlock *before = current();
    const bool wasSelected = before && before->entry->id == m_session.selection();
    const bool isEdited = m_schedule && &m_schedule->snapshot() != &schedule->snapshot();
    const std::optional<int> drawnAt = isEdited ? std::exchange(m_drawnAt, std::nullopt) : std::nullopt;
    const int expected = drawnAt.value_or(before ? before->span.begin + m_expectedShift : 0);
    const TimeBlock::Source source = before && !drawnAt ? before->source : TimeBlock::Source::Window;
    m_schedule = std::move(schedule);
    m_active.clear();
    m_drag.reset();
    m_current = -1;
    // Only a block that is there still or again: Delete must never hit one that nobody chose.
    for (int index = 0; (wasSelected || drawnAt) && index < std::ssize(m_schedule->blocks()); ++index) {
        const TimeBlock &block = m_schedule->blocks()[index];
        if (block.entry->id == m_session.selection() && block.source == source
            && wrapToWeek(expected - block.span.begin) < block.span.length())
            m_current = index;
    }
    if (isEdited && m_session.workspace().isCurrent())
        m_expectedShift = 0;
    else if (current())
        m_expectedShift = expected - current()->span.begin;
    arrange();
    // New times may take the entry into a fold, or out of one.
    if (isEdited && hasFocus())
        scrollToSelection();
    emit currentChanged();
}

void WeekView::setMode(WeekMode mode)
{
    m_choices.mode = mode;
    arrange();
    const auto holdsMoment = [this](const WeekLayout::Band &band) { return band.time.end > m_moment; };
    const auto first = std::ranges::find_if(week().bands(), holdsMoment);
    verticalScrollBar()->setValue(first == week().bands().end() ? 0 : first->top);
}

void WeekView::arrange()
{
    m_layout.emplace(m_schedule, m_choices);
    fit();
}

const WeekLayout::Lane *WeekView::selectedLane(WeekLayout::Lane::Kind kind) const
{
    const auto isSelected = [this, kind](const WeekLayout::Lane &lane) {
        return lane.kind == kind && lane.holds(m_session.selection());
    };
    const auto lane = std::ranges::find_if(week().lanes(), isSelected);
    return lane == week().lanes().end() ? nullptr : &*lane;
}

/// Its fold stays open, also one that it joins by a drag.
void WeekView::choose(EntryId entry)
{
    m_choices.unfolded.insert(entry);
    arrange();
    const QScopedValueRollback choosing(m_choosing, true);
    m_session.select(entry);
}

void WeekView::toggleFold(const WeekLayout::Lane &lane)
{
    for (const Entry *entry : lane.entries) {
        if (lane.isUnfolded)
            m_choices.unfolded.erase(entry->id);
        else
            m_choices.unfolded.insert(entry->id);
    }
    arrange();
}

QString WeekView::stateOf(const WeekLayout::Lane &lane) const
{
    for (const Schedule::Active &active : m_active) {
        if (!lane.holds(active.block->entry->id))
            continue;
        const QString what = m_schedule->whatHolds(*active.block);
        return active.until ? Tr::tr("%1 until %2").arg(what, weekTimeText(*active.until)) : what;
    }
    return lane.blocks.empty() ? amountsOf(m_schedule->snapshot(), *lane.entries.front()) : Tr::tr("inactive");
}

void WeekView::showSelection()
{
    if (current() && current()->entry->id != m_session.selection()) {
        m_current = -1;
        emit currentChanged();
    }
    viewport()->update();
    if (m_choosing)
        return;
    const auto isSelected = [this](const TimeBlock &block) { return block.entry->id == m_session.selection(); };
    const bool hasTimes = std::ranges::any_of(m_schedule->blocks(), isSelected);
    m_choices.guest = hasTimes ? 0 : m_session.selection();
    m_choices.unfolded = hasTimes ? std::set{m_session.selection()} : std::set<EntryId>();
    arrange();
    if (m_choices.guest == 0)
        scrollToSelection();
}

void WeekView::scrollToSelection()
{
    const WeekLayout::Lane *lane = selectedLane(WeekLayout::Lane::Kind::Entry);
    if (!lane)
        return;
    const auto first = std::ranges::find(week().bands(), int(lane - week().lanes().data()), &WeekLayout::Band::lane);

    QScrollBar *bar = verticalScrollBar();
    if (first->top < bar->value() || first->top + first->height > bar->value() + bar->pageStep())
        bar->setValue(first->top - bar->pageStep() / 4);
    fit();
}

void WeekView::setTimeLines(int now, int moment)
{
    m_now = now;
    m_moment = moment;
    m_active = m_schedule->activeAt(wrapToWeek(m_schedule->week().origin() + moment));
    viewport()->update();
}

void WeekView::fit()
{
    if (!m_layout)
        return;
    const QSize room = viewport()->size() - QSize(0, rulerHeight());
    m_layout->fit(fontMetrics(), room, m_zoom);
    horizontalScrollBar()->setRange(0, std::max(0, week().width() - room.width()));
    horizontalScrollBar()->setPageStep(room.width());
    // Folding must not pull the rows down from under the pointer.
    const int least = m_choosing || underMouse() ? std::min(verticalScrollBar()->value(), week().height()) : 0;
    verticalScrollBar()->setRange(0, std::max(least, week().height() - room.height()));
    verticalScrollBar()->setPageStep(room.height());
    for (QScrollBar *bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setSingleStep(fontMetrics().height());
    viewport()->update();
}

void WeekView::zoom(int steps)
{
    constexpr int closest = 6;
    const double middle = (viewport()->width() + week().titleWidth()) / 2.0;
    const double share = (scrolled().x() + middle - week().titleWidth()) / (week().width() - week().titleWidth());
    m_zoom = std::clamp(m_zoom + steps, 0, closest);
    fit();
    horizontalScrollBar()->setValue(int(week().titleWidth() + share * (week().width() - week().titleWidth()) - middle));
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
    emit currentChanged();
    if (!current())
        return;
    QAccessibleEvent focus(this, QAccessible::Focus);
    focus.setChild(block);
    QAccessible::updateAccessibility(&focus);
    choose(current()->entry->id);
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
    if (byEntry)
        m_choices.unfolded.clear();
    setCurrentBlock(next);
    const QRect rect = week().rectOfBlock(m_current).toRect();
    const QRect shown = viewport()->rect().translated(scrolled()).adjusted(week().titleWidth(), rulerHeight(), 0, 0);
    if (rect.top() < shown.top() || rect.bottom() > shown.bottom())
        verticalScrollBar()->setValue(rect.top() - shown.height() / 2);
    if (rect.left() < shown.left() || rect.left() > shown.right())
        horizontalScrollBar()->setValue(rect.left() - week().titleWidth() - 20);
}

void WeekView::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left: return step(-1, false);
    case Qt::Key_Right: return step(1, false);
    case Qt::Key_Up: return step(-1, true);
    case Qt::Key_Down: return step(1, true);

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
    pen.paintBands(area,
                   {m_session.selection(), m_current, m_now, m_moment, std::bind_front(&WeekView::stateOf, this)});
    pen.paintRuler(area, rulerHeight());
    if (m_drag && m_drag->started)
        paintDrag(painter, pen);
    if (blockCount() > 0)
        return;
    painter.setPen(palette().placeholderText().color());
    painter.drawText(area.adjusted(0, week().height(), 0, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     Tr::tr("Nothing here depends on the time.\nSelect an entry, and drag across its row."));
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
    const WeekLayout::Stripe *stripe = week().stripeAt(help->pos() + scrolled());
    QString text = stripe ? stripe->description : QString();
    if (const WeekLayout::Band *band = week().bandAt(help->pos().y() + scrolled().y()); band && !stripe)
        text = piece ? week().schedule().description(week().schedule().blocks()[piece->block])
                     : week().lanes()[band->lane].caption;
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport());
    return true;
}

} // namespace lsb
