#include "views/calendar/calendarpage.h"

#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "views/calendar/weekpainter.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QSplitter>
#include <QTimer>

namespace lsb {

namespace {

class Legend : public QWidget
{
public:
    explicit Legend(const WeekView &view) : m_view(view)
    {
        setFont(view.font());
        setFixedHeight(fontMetrics().height() + 2);
        setToolTip(plainToolTip(
            Tr::tr("A derived block follows from #else or a compound condition; double-click it to "
                   "edit that. A pointed end means that the block goes on. The red line marks the present.")));
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        WeekPainter(painter, m_view.week(), palette()).paintLegend({1, 0});
    }

private:
    const WeekView &m_view;
};

} // namespace

CalendarPage::CalendarPage(Session &session)
    : Page(session), m_view(new WeekView(session)), m_date(new QDateEdit),
      m_zone(comboBox(Tr::tr("The cluster's time zone"))),
      m_mode(comboBox(Tr::tr("Layout"), {Tr::tr("Automatic"), Tr::tr("By day"), Tr::tr("By entry")})),
      m_kind(comboBox(Tr::tr("Kind of entry"), {Tr::tr("All kinds")})), m_name(queryEdit(Tr::tr("Filter by name"))),
      m_legend(new Legend(*m_view)), m_moment(new MomentEdit), m_nextChange(plainLabel()),
      m_active(new GridModel(this)), m_activeView(new QTableView), m_assumptions(hintLabel())
{
    setObjectName("calendar");
    m_activeView->setObjectName("active");
    m_activeView->setModel(m_active);
    styleAsList(m_activeView, Tr::tr("Active at the chosen moment"));
    m_activeView->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 2);
    m_activeView->horizontalHeader()->hide();
    m_activeView->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_activeView->setMinimumHeight(fontMetrics().height() * 2);
    m_assumptions->setFont(m_view->font());
    m_nextChange->setWordWrap(false);
    QToolButton *now = textButton(Tr::tr("Now"));
    auto *label = new QLabel(Tr::tr("Active &at"));
    label->setBuddy(m_moment);
    auto *split = new QSplitter(Qt::Vertical);
    split->addWidget(holding(column(wide(m_view), m_legend)));
    split->addWidget(holding(column(row(label, m_moment, now, wide(m_nextChange)), wide(m_activeView))));
    split->setStretchFactor(0, 1);
    split->setSizes({1000, fontMetrics().height() * 5 + 6});
    setLayout(padded(column(createWeekControls(), createFilters(), wide(split), m_assumptions), 4));
    setFocusProxy(m_view);
    goToNow();

    connect(now, &QToolButton::clicked, this, [this] {
        goToNow();
        rebuild();
    });
    connect(m_date, &QDateEdit::dateChanged, this, &CalendarPage::rebuild);
    connect(m_moment, &MomentEdit::changed, this, &CalendarPage::showMoment);
    connect(m_view, &WeekView::momentPicked, this, [this](int minute) {
        m_moment->setMinute(m_schedule->week().origin() + minute);
        showMoment();
    });
    connect(m_activeView, &QTableView::activated, this,
            [this](const QModelIndex &index) { this->session().select(index.data(Qt::UserRole).toULongLong()); });
    auto *clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, [this] {
        if (isVisible())
            showMoment();
    });
    clock->start(std::chrono::minutes(1));
}

QLayout *CalendarPage::createWeekControls()
{
    QToolButton *previous = iconButton("left", Tr::tr("Previous week"));
    QToolButton *next = iconButton("right", Tr::tr("Next week"));
    QToolButton *save = textButton(Tr::tr("Export…"), Tr::tr("Export the week as PNG or PDF"));
    m_date->setAccessibleName(Tr::tr("A day of the week on display"));
    m_date->setCalendarPopup(true);
    m_date->setKeyboardTracking(false);
    m_date->setDisplayFormat("yyyy-MM-dd");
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
    return row(previous, m_date, next, wide(m_zone), save);
}

QLayout *CalendarPage::createFilters()
{
    QToolButton *out = iconButton("zoom-out", Tr::tr("Zoom out"));
    QToolButton *in = iconButton("zoom-in", Tr::tr("Zoom in"));
    m_mode->setObjectName("layout");
    m_kind->setObjectName("kind");
    m_name->setObjectName("nameFilter");
    for (const SectionSpec &section : allSections()) {
        if (section.isCurrent())
            m_kind->addItem(icon(section.kind), section.label(), int(section.kind));
    }
    connect(out, &QToolButton::clicked, this, [this] { m_view->zoom(-1); });
    connect(in, &QToolButton::clicked, this, [this] { m_view->zoom(1); });
    for (const QComboBox *box : {m_mode, m_kind})
        connect(box, &QComboBox::activated, this, &CalendarPage::rebuild);
    connect(m_name, &QLineEdit::textChanged, this, &CalendarPage::rebuild);
    return row(m_kind, wide(m_name), m_mode, out, in);
}

void CalendarPage::goToNow()
{
    const QDateTime now = QDateTime::currentDateTimeUtc().toTimeZone(session().preferences().clusterZone());
    const QSignalBlocker quiet(m_date);
    m_date->setDate(now.date());
    m_moment->setMinute(Moment::of(now).minuteOfWeek);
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
    if (!m_schedule || &m_schedule->snapshot() != &snapshot())
        rebuild();
    if (std::exchange(m_shownSelection, session().selection()) != session().selection())
        m_view->showSelection();
}

void CalendarPage::rebuild()
{
    const auto wanted = [kind = m_kind->currentData(), name = m_name->text().trimmed(), this](const Entry &entry) {
        return (kind.isNull() || int(entry.kind) == kind.toInt())
               && (name.isEmpty() || snapshot().title(entry).contains(name, Qt::CaseInsensitive));
    };
    const ClusterWeek week(m_date->date(), session().preferences().clusterZone(), QLocale().firstDayOfWeek());
    m_schedule = std::make_shared<const Schedule>(session().workspace().snapshot(), week, wanted);
    m_view->present(m_schedule, WeekMode(m_mode->currentIndex()));
    m_assumptions->setText(calendarAssumptions(week));
    m_legend->update();
    showMoment();
}

void CalendarPage::showMoment()
{
    const ClusterWeek &week = m_schedule->week();
    const int minute = m_moment->minute();
    const QDateTime now = QDateTime::currentDateTimeUtc().toTimeZone(week.zone());
    const qint64 day = week.firstDate().daysTo(now.date());
    m_view->setTimeLines(day >= 0 && day < 7 ? wrapToWeek(Moment::of(now).minuteOfWeek - week.origin()) : -1,
                         wrapToWeek(minute - week.origin()));
    const std::optional<int> next = m_schedule->nextChange(minute);
    m_nextChange->setText(next ? Tr::tr("Next change: %1").arg(weekTimeText(*next)) : Tr::tr("Nothing changes."));
    const std::vector<Schedule::Active> active = m_schedule->activeAt(minute);
    m_active->present({Tr::tr("Entry"), Tr::tr("What holds"), Tr::tr("Until")}, int(active.size()),
                      [active, schedule = m_schedule](int row, int column, int role) -> QVariant {
                          const TimeBlock &block = *active[row].block;
                          if (role == Qt::UserRole)
                              return block.entry->id;
                          if (role == Qt::DecorationRole && column == 0)
                              return icon(block.entry->kind);
                          if (role != Qt::DisplayRole)
                              return {};
                          if (column < 2)
                              return column == 0 ? schedule->nameOf(*block.entry) : schedule->whatHolds(block);
                          return active[row].until ? Tr::tr("until %1").arg(weekTimeText(*active[row].until))
                                                   : Tr::tr("all week");
                      });
    emit inactiveLinesChanged(m_schedule->inactiveLines(minute));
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
    QString title = root->path().isEmpty() ? root->displayName() : root->path();
    if (session().workspace().isModified())
        title = Tr::tr("%1 (with unsaved changes)").arg(title);
    if (m_kind->currentIndex() > 0 || !m_name->text().isEmpty())
        title = Tr::tr("%1 (filtered)").arg(title);
    const QString path = dialog.selectedFiles().constFirst();
    if (const QString error = exportWeek(m_view->week(), title, path); !error.isEmpty())
        showError(this, error);
    else
        session().notify(Tr::tr("Exported to %1.").arg(path));
}

} // namespace lsb
