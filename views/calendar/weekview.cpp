#include "views/calendar/weekview.h"

#include "model/base/tr.h"
#include "model/structure/periods.h"
#include "model/structure/timewords.h"
#include "model/structure/windowtext.h"
#include "views/calendar/weekpainter.h"
#include "views/common/decorations.h"
#include "views/common/shapes.h"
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

    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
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
        const int minute = wrapToWeek(week().schedule().week().origin() + std::max(0, m_cursor) / quarter * quarter);
        add(m_session.selection(), {{WindowForm::Days, minute, wrapToWeek(minute + 60)}});
    });
    localAction(this, Tr::tr("Remove period"), Qt::Key_Delete, [this] { removeCurrent(); });
    localAction(this, Tr::tr("Fold or unfold"), Qt::Key_Space, [this] {
        if (const WeekLayout::Lane *lane = selectedLane(true))
            toggleFold(*lane);
    });
    localAction(this, Tr::tr("Previous change"), Qt::Key_Comma, [this] { emit changeWanted(-1); });
    localAction(this, Tr::tr("Next change"), Qt::Key_Period, [this] { emit changeWanted(1); });
    localAction(this, Tr::tr("Repeat from Monday to Friday"), Qt::Key_W, [this] { repeatCurrent(1, 5); });
    localAction(this, Tr::tr("Repeat every day"), Qt::Key_D, [this] { repeatCurrent(0, 7); });
    localAction(this, Tr::tr("New limit for the nights"), Qt::Key_N,
                [this] { m_editor.addLimit(minutesOf({usualNights})); });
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

bool WeekView::canRepeat() const
{
    return current() && current()->source == TimeBlock::Source::Window && current()->day < 0
           && current()->span.length() < minutesPerDay;
}

void WeekView::repeatCurrent(int firstDay, int dayCount)
{
    if (!canRepeat())
        return;
    const int begin = current()->span.begin % minutesPerDay;
    add(current()->entry->id, windowsOnDays(firstDay, dayCount, begin, begin + current()->span.length()));
}

QString WeekView::readOutOf(const TimeBlock &block) const
{
    std::vector<Span> spans;
    for (const TimeBlock &other : m_schedule->blocks()) {
        if (other.movesWith(block))
            spans.push_back(other.span);
    }
    return describeMinutes(WeekSet(spans)) + QStringLiteral(" · ") + m_schedule->whatHolds(block);
}

void WeekView::present(std::shared_ptr<const Schedule> schedule, std::vector<WeekCeilings::Row> ceilings, Span shown)
{
    m_choices.shown = shown;
    m_choices.ceilings = std::move(ceilings);
    const TimeBlock *before = current();
    const bool wasSelected = before && before->entry->id == m_session.selection();
    const bool isEdited = m_schedule && &m_schedule->snapshot() != &schedule->snapshot();
    const std::optional<int> drawnAt = isEdited ? std::exchange(m_drawnAt, std::nullopt) : std::nullopt;
    const int expected = drawnAt.value_or(before ? before->span.begin + m_expectedShift : 0);
    const TimeBlock::Source source = before && !drawnAt ? before->source : TimeBlock::Source::Window;
    m_schedule = std::move(schedule);
    m_hovered = {};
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
    const std::size_t lanes = m_layout ? week().lanes().size() : 0;
    arrange();
    // Pressing on another entry ends a new one, and the analysis that follows must not end the drag.
    if (!wasSelected || !current() || lanes != week().lanes().size())
        m_drag.reset();
    // New times may take the entry into a fold, or out of one.
    if (isEdited && hasFocus())
        scrollToSelection();
    emit currentChanged();
}

void WeekView::arrange()
{
    m_choices.selected = m_session.selection();
    m_layout.emplace(m_schedule, m_choices);
    fit();
}

const WeekLayout::Lane *WeekView::selectedLane(bool wantsFold) const
{
    const auto isSelected = [&](const WeekLayout::Lane &lane) {
        return lane.holds(m_session.selection())
               && (wantsFold ? lane.kind == WeekLayout::Lane::Kind::Fold : !lane.isUnfolded);
    };
    const auto lane = std::ranges::find_if(week().lanes(), isSelected);
    return lane == week().lanes().end() ? nullptr : &*lane;
}

/// No lane moves by it.
void WeekView::choose(EntryId entry)
{
    const QScopedValueRollback choosing(m_choosing, true);
    m_session.select(entry);
    arrange();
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

    arrange();
    if (m_choices.guest == 0)
        scrollToSelection();
}

void WeekView::scrollToSelection()
{
    const WeekLayout::Lane *lane = selectedLane(false);
    QScrollBar *bar = verticalScrollBar();
    if (lane && (lane->top < bar->value() || lane->top + lane->height > bar->value() + bar->pageStep()))
        bar->setValue(lane->top - bar->pageStep() / 4);
}

void WeekView::setTimeLines(int now, int cursor)
{
    m_now = now;
    m_cursor = cursor;
    viewport()->update();
}

void WeekView::fit()
{
    if (!m_layout)
        return;
    // With room for the scroll bar, so that no hour moves when it comes.
    const QSize room(width() - verticalScrollBar()->sizeHint().width(), height() - WeekLayout::rulerHeight());
    m_layout->fit(room);
    // Folding must not pull the rows down from under the pointer.
    const int least = m_choosing || underMouse() ? std::min(verticalScrollBar()->value(), week().height()) : 0;
    verticalScrollBar()->setRange(0, std::max(least, week().height() - room.height()));
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setSingleStep(space::line());
    viewport()->update();
}

QPoint WeekView::scrolled() const
{
    return {0, verticalScrollBar()->value() - WeekLayout::rulerHeight()};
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
    setCurrentBlock(next);
    scrollToSelection();
    if (week().rectOfBlock(next).isEmpty() && week().scale().shown.length() == minutesPerDay)
        emit dayOpened(wrapToWeek(blocks[next].span.begin - week().scale().origin));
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
    const QRectF area = QRectF(viewport()->rect().translated(scrolled())).adjusted(0, WeekLayout::rulerHeight(), 0, 0);
    WeekPainter(painter, week(), colours()).paint(area, {m_session.selection(), m_now, m_cursor});
    if (m_drag && m_drag->isStarted && m_drag->grip != Grip::Cursor)
        return paintDrag(painter);
    const bool isHovering = m_hovered.block >= 0 && m_hovered.grip != Grip::Free;
    if (current() && !isHovering)
        paintHandles(painter, m_current, hasFocus());
    if (isHovering)
        paintHandles(painter, m_hovered.block, true);
}

void WeekView::resizeEvent(QResizeEvent * /*event*/)
{
    fit();
}

bool WeekView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        m_hovered = {};
        viewport()->update();
    }
    if (event->type() != QEvent::ToolTip || !m_layout)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QPointF point = help->pos() + scrolled();
    const WeekLayout::Lane *lane = week().laneAt(point.y());
    QStringList lines;
    if (help->pos().y() < WeekLayout::rulerHeight()) {
        lines << calendarAssumptions(m_schedule->week());
    } else if (point.x() < week().titleWidth()) {
        lines << lane->name << lane->detail << lane->description;
    } else if (lane->kind == WeekLayout::Lane::Kind::Ceiling) {
        const int minute = wrapToWeek(week().scale().origin + int(week().scale().minuteAt(point.x())));
        for (const WeekStep &step : week().tracksOf(*lane).front().steps)
            lines << (step.during.contains(minute) ? step.description : QString());
    } else if (m_hovered.block >= 0) {
        // A period has its read-out.
        const TimeBlock &block = m_schedule->blocks()[m_hovered.block];
        lines << (m_hovered.grip == Grip::Free || block.clash != 0 ? m_schedule->description(block) : QString());
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), viewport());
    return true;
}

} // namespace lsb
