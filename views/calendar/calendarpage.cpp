#include "views/calendar/calendarpage.h"

#include "model/ask/assist/entryfilter.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/calendar/weekpainter.h"
#include "views/common/decorations.h"
#include "views/common/keyinput.h"
#include "views/common/parts.h"
#include "views/common/progress.h"
#include "views/common/widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QScrollArea>
#include <QTimer>
#include <QWidgetAction>

namespace lsb {

namespace {

class Legend : public QWidget
{
public:
    explicit Legend(const WeekView &view) : m_view(view)
    {
        setFixedSize(fontMetrics().averageCharWidth() * 100, 2 * (fontMetrics().height() + 2));
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        WeekPainter(painter, m_view.week(), palette()).paintLegend({1, 0}, width());
    }

private:
    const WeekView &m_view;
};

} // namespace

CalendarPage::CalendarPage(Session &session)
    : Page(session), m_view(new WeekView(session)),
      m_date(dateEdit(Tr::tr("A day of the week on display"), session.today())),
      m_zone(comboBox(Tr::tr("The cluster's time zone"))), m_name(queryEdit(Tr::tr("User or queue"))),
      m_moment(new MomentEdit(session)), m_changes(richLabel("changes")), m_description(new ElidedLabel),
      m_remove(textButton(Tr::tr("Remove period")))
{
    setObjectName("calendar");
    setLayout(padded(column(createControls(), wide(m_view), createFooter()), 4));
    setMainField(m_view);
    connect(&session, &Session::filterChanged, this, [this] {
        m_built.reset();
        invalidate();
    });
    connect(m_view, &WeekView::changeWanted, this, &CalendarPage::stepToChange);
    connect(m_date, &QDateEdit::dateChanged, this, &CalendarPage::rebuild);
    connect(m_moment, &MomentEdit::changed, this, &CalendarPage::showMoment);
    connect(m_view, &WeekView::momentPicked, this,
            [this](int minute) { m_moment->choose(m_schedule->week().origin() + minute); });
    connect(m_view, &WeekView::currentChanged, this, &CalendarPage::showCurrent);
    connect(&session.workspace(), &Workspace::aboutToOpen, m_name, &QLineEdit::clear);
    connect(&session.workspace(), &Workspace::opened, this, [this] { m_shownSelection = 0; });
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &CalendarPage::showMoment);
    clock->start(std::chrono::minutes(1));
}

QLayout *CalendarPage::createFooter()
{
    QToolButton *previous = iconButton("left", Tr::tr("Previous change"));
    QToolButton *next = iconButton("right", Tr::tr("Next change"));
    previous->setObjectName("previousChange");
    next->setObjectName("nextChange");
    connect(previous, &QToolButton::clicked, this, [this] { stepToChange(-1); });
    connect(next, &QToolButton::clicked, this, [this] { stepToChange(1); });
    connect(m_changes, &QLabel::linkActivated, this,
            [this](const QString &target) { session().select(target.toULongLong()); });
    m_changes->setAccessibleName(Tr::tr("Next change"));
    QScrollArea *changes = scrolling(column(m_changes));
    changes->setFixedHeight(fontMetrics().lineSpacing() * 4 + 4);
    m_description->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_remove->setObjectName("removePeriod");
    m_remove->setFocusPolicy(Qt::NoFocus);
    connect(m_remove, &QToolButton::clicked, m_view, &WeekView::removeCurrent);
    return column(row(previous, next, m_moment, wide(m_description), m_remove), changes);
}

void CalendarPage::showCurrent()
{
    const TimeBlock *block = m_view->current();
    std::vector<Span> spans;
    for (const TimeBlock &other : m_schedule->blocks()) {
        if (block && other.movesWith(*block))
            spans.push_back(other.span);
    }
    m_description->setText(block ? describeMinutes(WeekSet(spans)) + ": " + m_schedule->whatHolds(*block) : QString());
    m_remove->setVisible(block && block->source == TimeBlock::Source::Window);
}

void CalendarPage::showInformation(QWidget *button)
{
    const QString help =
        Tr::tr("Drag in a row to add a period, and drag a period or its edge to change it. The same hours on several "
               "days move together; with Ctrl, only that day does. The dashed line marks the present.");
    QMenu menu(this);
    auto *content = new QWidgetAction(&menu);
    content->setDefaultWidget(holding(
        padded(column(new Legend(*m_view), plainLabel(help), hintLabel(calendarAssumptions(m_schedule->week()))), 10)));
    content->defaultWidget()->setAccessibleName(help + ' ' + calendarAssumptions(m_schedule->week()));
    menu.addAction(content);
    menu.exec(button->mapToGlobal(button->rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0));
}

QLayout *CalendarPage::createControls()
{
    QToolButton *previous = iconButton("left", Tr::tr("Previous week"));
    QToolButton *next = iconButton("right", Tr::tr("Next week"));
    QToolButton *save = textButton(Tr::tr("Export…"), Tr::tr("Export the week as PNG or PDF"));

    m_date->setKeyboardTracking(false);

    m_zone->setObjectName("zone");
    m_zone->setToolTip(m_zone->accessibleName());
    m_zone->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_zone->setMinimumContentsLength(10);

    connect(previous, &QToolButton::clicked, this, [this] { m_date->setDate(m_date->date().addDays(-7)); });
    connect(next, &QToolButton::clicked, this, [this] { m_date->setDate(m_date->date().addDays(7)); });
    connect(save, &QToolButton::clicked, this, &CalendarPage::exportPicture);
    connect(m_zone, &QComboBox::activated, this, [this] {
        session().setClusterZone(QTimeZone(m_zone->currentText().toUtf8()));
        rebuild();
    });
    QToolButton *today = textButton(Tr::tr("This week"));
    QToolButton *information = iconButton("info", Tr::tr("Legend and assumptions"));
    QComboBox *mode = comboBox(Tr::tr("Layout"), {Tr::tr("Entries"), Tr::tr("Days")});
    mode->setObjectName("layout");
    m_name->setObjectName("whose");
    completeNames(m_name, session(), {Domain::User, Domain::Queue});
    connect(today, &QToolButton::clicked, this, &CalendarPage::goToToday);
    connect(information, &QToolButton::clicked, this, [this, information] { showInformation(information); });
    connect(mode, &QComboBox::activated, this, [this](int index) { m_view->setMode(WeekMode(index)); });
    connect(m_name, &QLineEdit::textChanged, this, &CalendarPage::rebuild);
    return row(previous, today, next, m_date, wide(m_name, 3), mode, wide(m_zone, 2), information, save);
}

void CalendarPage::goToToday()
{
    m_date->setDate(QDateTime::currentDateTimeUtc().toTimeZone(session().preferences().clusterZone()).date());
}

void CalendarPage::listZones()
{
    const QByteArray chosen = session().preferences().clusterZone().id();
    for (const QByteArray &id : QTimeZone::availableTimeZoneIds()) {
        if (id.contains('/') || id == "UTC")
            m_zone->addItem(id);
    }
    if (m_zone->findText(chosen) < 0)
        m_zone->insertItem(0, chosen);
    m_zone->setCurrentText(chosen);
}

void CalendarPage::refresh()
{
    if (m_zone->count() == 0)
        listZones();
    if (m_built != session().workspace().snapshot())
        rebuild();
    if (std::exchange(m_shownSelection, session().selection()) != session().selection())
        m_view->showSelection();
}

void CalendarPage::rebuild()
{
    const ClusterWeek week(m_date->date(), session().preferences().clusterZone(), QLocale().firstDayOfWeek(),
                           session().preferences().isZoneGuessed());
    m_built = session().workspace().snapshot();
    const QStringList names = m_name->text().split(' ', Qt::SkipEmptyParts);
    m_job.cancel();
    if (names.isEmpty())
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
    m_view->present(m_schedule, std::move(ceilings.rows));
    showMoment();
}

void CalendarPage::showMoment()
{
    if (!isVisible() || !m_schedule)
        return;
    const ClusterWeek &week = m_schedule->week();
    const int minute = m_moment->minute();
    const QDateTime now = QDateTime::currentDateTimeUtc().toTimeZone(week.zone());
    const qint64 day = week.firstDate().daysTo(now.date());
    m_view->setTimeLines(day >= 0 && day < 7 ? wrapToWeek(Moment::of(now).minuteOfWeek - week.origin()) : -1,
                         wrapToWeek(minute - week.origin()));
    showChanges();

    emit inactiveLinesChanged(m_schedule->inactiveLines(minute));
}

void CalendarPage::stepToChange(int direction)
{
    if (const std::optional<int> minute = m_schedule->nextChange(m_moment->minute(), direction))
        m_moment->choose(*minute);
}

/// Those of the chosen minute or, if it has none, the next.
void CalendarPage::showChanges()
{
    constexpr int mostShown = 100;
    const std::optional<int> minute = m_schedule->nextChange(m_moment->minute() - 1);
    if (!minute)
        return m_changes->setText(Tr::tr("Nothing changes."));
    const QString heading = (*minute == m_moment->minute() ? Tr::tr("Changes at %1:") : Tr::tr("Next changes, at %1:"))
                                .arg(weekTimeText(*minute));
    QStringList parts{"<b>" + heading.toHtmlEscaped() + "</b>"};
    const std::vector<Schedule::Change> changes = m_schedule->changesAt(*minute);
    for (const auto &[entry, name, text, direction] : changes | std::views::take(mostShown)) {
        Verdict verdict = direction == Shade::Tighter ? Verdict::Tighter : Verdict::Looser;
        if (direction == Shade::Plain)
            verdict = Verdict::Changed;
        parts << "<nobr>" + inked(markOf(verdict), colourOf(verdict, palette())) + ' '
                     + linked(name, QString::number(entry->id)) + ' ' + text.toHtmlEscaped() + "</nobr>";
    }
    if (changes.size() > mostShown)
        parts << Tr::tr("%n more", nullptr, int(changes.size()) - mostShown);
    m_changes->setText(parts.join(" &nbsp; &nbsp; "));
}

void CalendarPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    showMoment();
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
    if (!m_name->text().isEmpty() || !session().filter().isEmpty())
        title = Tr::tr("%1 (filtered)").arg(title);
    const QString path = dialog.selectedFiles().constFirst();
    QByteArray picture = pictureOfWeek(m_view->week(), title, path.endsWith(".pdf", Qt::CaseInsensitive));
    if (picture.isEmpty())
        showError(this, Tr::tr("There are too many entries for one image. Filter them, or export a PDF."));
    else if (writeWithProgress(this, path, [picture](const std::stop_token &) { return picture; }))
        session().notify(Tr::tr("Exported to %1.").arg(path));
}

} // namespace lsb
