#include "views/calendar/calendarpage.h"

#include "model/ask/assist/entryfilter.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/entrysummary.h"
#include "views/common/jobfield.h"
#include "views/common/parts.h"
#include "views/common/progress.h"
#include "views/common/segmented.h"
#include "views/common/table.h"
#include "views/common/widgets.h"

#include <QCalendarWidget>
#include <QFileDialog>
#include <QMenu>
#include <QWidgetAction>

namespace lsb {

CalendarPage::CalendarPage(Session &session)
    : Page(session), m_view(new WeekView(session)), m_title(textButton({}, Tr::tr("Choose a date"))),
      m_names(new JobField(session, Tr::tr("Ceiling of"), Tr::tr("user, queue…"))),
      m_span(new Segmented(Tr::tr("Time on display"), {Tr::tr("Week"), Tr::tr("Day")})), m_moment(captionLabel({})),
      m_changes(new Table("changes", Tr::tr("Changes at the cursor"), Table::Height::OfLayout)),
      m_hint(new ElidedLabel(QPalette::PlaceholderText)), m_remove(linkButton(Tr::tr("Remove period"))),
      m_date(session.today())
{
    setObjectName("calendar");
    setLayout(column(createControls(), wide(m_view), createFooter(), m_changes));
    layout()->setContentsMargins(space::page, space::block, space::gap + space::tight, space::tight);
    setMainField(m_view);
    orderTabs(this);

    connect(&session, &Session::filterChanged, this, [this] {
        m_built.reset();
        invalidate();
    });
    connect(&session, &Session::zoneChanged, this, &CalendarPage::rebuild);
    connect(&session.workspace(), &Workspace::opened, this, [this] { m_shownSelection = 0; });
    connect(m_view, &WeekView::changeWanted, this, &CalendarPage::stepToChange);
    connect(m_view, &WeekView::currentChanged, this, &CalendarPage::showCurrent);
    connect(m_view, &WeekView::cursorMoved, this, [this](int minute) {
        m_cursor = wrapToWeek(m_schedule->week().origin() + minute);
        m_date = m_view->week().dateAt(minute);
        showCursor();
    });
    connect(
        m_view, &WeekView::dayOpened, this,
        [this](int minute) {
            m_span->setCurrent(1);
            showDate(m_view->week().dateAt(minute));
        },
        Qt::QueuedConnection);
    connect(m_changes, &Table::followed, this, [&session](EntryId id) { session.select(id); });
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &CalendarPage::showCursor);
    clock->start(std::chrono::minutes(1));
}

QLayout *CalendarPage::createControls()
{
    QToolButton *previous = iconButton("left", Tr::tr("Earlier"));
    QToolButton *today = textButton(Tr::tr("Today"));
    QToolButton *next = iconButton("right", Tr::tr("Later"));
    QToolButton *save = textButton(Tr::tr("Export…"), Tr::tr("Export the week as PNG or PDF"));
    previous->setAutoRaise(false);
    next->setAutoRaise(false);
    next->setObjectName("later");
    m_title->setObjectName("date");
    m_title->setAutoRaise(true);
    m_title->setFont(fontOf(Type::Title, Weight::Strong));
    m_title->setMinimumWidth(space::letters(12));
    m_span->setObjectName("span");
    m_names->input()->setObjectName("whose");
    m_names->setMaximumWidth(space::letters(44));

    const auto turn = [this](int direction) { showDate(m_date.addDays(isByDay() ? direction : direction * 7LL)); };
    connect(previous, &QToolButton::clicked, this, [turn] { turn(-1); });
    connect(next, &QToolButton::clicked, this, [turn] { turn(1); });
    connect(today, &QToolButton::clicked, this, [this] {
        m_cursor.reset();
        showDate(session().today());
    });
    connect(m_title, &QToolButton::clicked, this, &CalendarPage::chooseDate);
    connect(save, &QToolButton::clicked, this, &CalendarPage::exportPicture);
    connect(m_span, &Segmented::chosen, this, &CalendarPage::rebuild);
    connect(m_names, &JobField::changed, this, &CalendarPage::rebuild);

    // The buttons come first, so that they stay under the mouse while the title changes its width.
    QLabel *label = hintLabel(m_names->input()->accessibleName());
    label->setWordWrap(false);
    QBoxLayout *controls = row(spaced(row(previous, today, next), space::tight), m_title, Stretch(), label,
                               wide(m_names, 9), m_span, save);
    controls->setContentsMargins(0, 0, space::gap + space::tight, 0);
    return controls;
}

QLayout *CalendarPage::createFooter()
{
    const auto link = [this](const QString &name, const QString &text, const std::function<void()> &run) {
        QToolButton *button = linkButton(text);
        button->setObjectName(name);
        connect(button, &QToolButton::clicked, this, run);
        return button;
    };
    m_moment->setObjectName("moment");
    m_moment->setContentsMargins(0, 0, 0, 0);
    m_changes->setFixedHeight(3 * space::row());
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_remove->setObjectName("removePeriod");
    connect(m_remove, &QToolButton::clicked, m_view, &WeekView::removeCurrent);
    m_repeats =
        holding(spaced(row(link("repeatOnWorkdays", Tr::tr("Repeat Mon–Fri"), [this] { m_view->repeatCurrent(1, 5); }),
                           link("repeatDaily", Tr::tr("Repeat every day"), [this] { m_view->repeatCurrent(0, 7); })),
                       space::block));
    QBoxLayout *footer = row(link("previousChange", Tr::tr("‹ earlier"), [this] { stepToChange(-1); }),
                             link("nextChange", Tr::tr("later ›"), [this] { stepToChange(1); }), m_moment, wide(m_hint),
                             m_repeats, m_remove);
    footer->addStrut(space::row());
    footer->setContentsMargins(space::gap, 0, space::gap + space::tight, 0);
    return spaced(footer, space::block);
}

bool CalendarPage::isByDay() const
{
    return m_span->current() == 1;
}

void CalendarPage::chooseDate()
{
    QMenu menu(this);
    auto *month = new QCalendarWidget;
    month->setSelectedDate(m_date);
    month->setVerticalHeaderFormat(QCalendarWidget::NoVerticalHeader);
    auto *action = new QWidgetAction(&menu);
    action->setDefaultWidget(month);
    menu.addAction(action);
    for (const auto signal : {&QCalendarWidget::clicked, &QCalendarWidget::activated}) {
        connect(month, signal, &menu, [this, &menu](QDate date) {
            showDate(date);
            menu.close();
        });
    }
    month->setFocus();
    menu.exec(m_title->mapToGlobal(m_title->rect().bottomLeft()));
}

void CalendarPage::showDate(QDate date)
{
    m_date = date;
    const int day = date.dayOfWeek() % 7;
    if (isByDay() && cursorMinute() / minutesPerDay != day)
        m_cursor = day * minutesPerDay + cursorMinute() % minutesPerDay;
    rebuild();
}

void CalendarPage::refresh()
{
    if (m_built != session().workspace().snapshot())
        rebuild();
    if (std::exchange(m_shownSelection, session().selection()) != session().selection())
        m_view->showSelection();
}

void CalendarPage::rebuild()
{
    m_job.cancel();
    m_built.reset();
    if (!isVisible())
        return invalidate();
    const ClusterWeek week(m_date, session().preferences().clusterZone(), QLocale().firstDayOfWeek(),
                           session().preferences().isZoneGuessed());
    m_built = session().workspace().snapshot();
    const JobNames names = m_names->names();
    if (names.empty())
        return present(m_built, week, {});
    // The blocks that can be dragged must be those of the current text, so they do not wait for the ceilings.
    if (!m_schedule || &m_schedule->snapshot() != m_built.get())
        present(m_built, week, m_ceilings);
    m_job.start([this, snapshot = m_built, names, week](const std::stop_token &stop) {
        return [this, snapshot, week, ceilings = WeekCeilings::of(*snapshot, names, week, Budget(stop))] {
            present(snapshot, week, ceilings);
        };
    });
}

void CalendarPage::present(const SnapshotPointer &snapshot, const ClusterWeek &week, WeekCeilings ceilings)
{
    m_ceilings = ceilings;
    const auto wanted = [&, filter = EntryFilter(session().filter())](const Entry &entry) {
        return (ceilings.rows.empty() || ceilings.limits.contains(entry.id)) && filter.matches(*snapshot, entry);
    };
    m_schedule = std::make_shared<const Schedule>(snapshot, week, wanted);
    const int day = std::clamp(int(week.firstDate().daysTo(m_date)), 0, 6) * minutesPerDay;
    m_view->present(m_schedule, std::move(ceilings.rows),
                    isByDay() ? Span{day, day + minutesPerDay} : Span{0, minutesPerWeek});
    m_title->setText(m_view->week().title());
    showCursor();
}

void CalendarPage::showCursor()
{
    if (!isVisible() || !m_schedule)
        return;
    const ClusterWeek &week = m_schedule->week();
    const qint64 day = week.firstDate().daysTo(session().today());
    const int now = wrapToWeek(session().now().minuteOfWeek - week.origin());
    m_view->setTimeLines(day >= 0 && day < 7 ? now : -1, wrapToWeek(cursorMinute() - week.origin()));
    showChanges();
    emit inactiveLinesChanged(m_schedule->inactiveLines(cursorMinute()));
}

void CalendarPage::stepToChange(int direction)
{
    const std::optional<int> minute = m_schedule ? m_schedule->nextChange(cursorMinute(), direction) : std::nullopt;
    if (!minute)
        return;
    m_cursor = minute;
    const QDate date = m_view->week().dateAt(wrapToWeek(*minute - m_schedule->week().origin()));
    if (std::exchange(m_date, date) != date && isByDay())
        rebuild();
    else
        showCursor();
}

/// Those of the cursor's minute or, if it has none, the next.
void CalendarPage::showChanges()
{
    constexpr int mostShown = 100;
    const std::optional<int> minute = m_schedule->nextChange(cursorMinute() - 1);
    const std::vector<Schedule::Change> changes =
        minute ? m_schedule->changesAt(*minute) : std::vector<Schedule::Change>();
    const QString heading = minute == cursorMinute() ? Tr::tr("Changes on %1") : Tr::tr("Next changes on %1");
    m_moment->setText(minute ? heading.arg(weekTimeText(*minute)) : Tr::tr("Nothing changes."));

    TableRows rows;
    for (const auto &[entry, name, text, direction] : changes | std::views::take(mostShown)) {
        Verdict verdict = direction == Shade::Tighter ? Verdict::Tighter : Verdict::Looser;
        if (direction == Shade::Plain)
            verdict = Verdict::Changed;
        rows.push_back({.cells = {{name, Tone::Accent},
                                  {markOf(verdict) + ' ' + text, toneOf(verdict)},
                                  {scopeOf(*entry), Tone::Faint}},
                        .target = entry->id});
    }
    if (changes.size() > mostShown)
        rows.push_back(TableRow::note(Tr::tr("%n more", nullptr, int(changes.size()) - mostShown)));
    m_changes->present(TableColumns(3), std::move(rows));
}

void CalendarPage::showCurrent()
{
    const TimeBlock *block = m_view->current();
    const bool isPeriod = block && block->source == TimeBlock::Source::Window;
    QString hint = Tr::tr("Drag an edge to change its time, or on a row to add a period.");
    if (isPeriod)
        hint = block->day >= 0 ? Tr::tr("With Ctrl, a drag changes only one day.") : QString();
    if (m_schedule->week().hasClockChange() && !block)
        hint = Tr::tr("The clocks change this week.");
    m_hint->setText(hint);
    m_repeats->setVisible(m_view->canRepeat());
    m_remove->setVisible(isPeriod);
}

void CalendarPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    showCursor();
}

void CalendarPage::hideEvent(QHideEvent * /*event*/)
{
    emit inactiveLinesChanged({});
}

void CalendarPage::exportPicture()
{
    QFileDialog dialog(this, Tr::tr("Export the week as PNG or PDF"), QDir::homePath(), "PNG (*.png);;PDF (*.pdf)");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("png");
    dialog.selectFile("lsb-" + m_schedule->week().firstDate().toString(Qt::ISODate));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&dialog](const QString &filter) { dialog.setDefaultSuffix(filter.left(3).toLower()); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Document *root = session().workspace().root();
    const QString &cluster = snapshot().cluster->name;
    QString title = cluster.isEmpty() ? root->displayName() : root->displayName() + QStringLiteral(" – ") + cluster;
    if (session().workspace().isModified())
        title = Tr::tr("%1 (with unsaved changes)").arg(title);
    if (!m_names->names().empty() || !session().filter().isEmpty())
        title = Tr::tr("%1 (filtered)").arg(title);
    const QString path = dialog.selectedFiles().constFirst();
    QByteArray picture = pictureOfWeek(m_view->week(), title, path.endsWith(".pdf", Qt::CaseInsensitive));
    if (picture.isEmpty())
        showError(this, Tr::tr("There are too many entries for one image. Filter them, or export a PDF."));
    else if (writeWithProgress(this, path, [picture](const std::stop_token &) { return picture; }))
        session().notify(Tr::tr("Exported to %1.").arg(path));
}

} // namespace lsb
