#include "views/schedule/scheduleeditor.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "views/common/momentedit.h"
#include "views/common/parts.h"
#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPainter>

#include <algorithm>

namespace lsb {

namespace {

/// Filled while it is on, which a pressed button hardly shows.
class DayButton : public QToolButton
{
public:
    explicit DayButton(int day)
    {
        setObjectName("day" + QString::number(day));
        setText(dayName(day).remove('.'));
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setFixedSize(space::letters(5), space::control());
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const Colours &all = colours();
        const bool showsFocus = hasFocus() && marksFocus(this);
        const QColor border = isChecked() ? QColor() : all.border;
        paintBox(painter, rect(), isChecked() ? all.accent : all.page, showsFocus ? all.text : border,
                 showsFocus ? 2 : 1);
        paintLine(painter, rect(), text(), fontOf(Type::Small, isChecked() ? Weight::Strong : Weight::Plain),
                  isChecked() ? inkOn(all.accent) : all.faint, Qt::AlignHCenter);
    }
};

QString endText(int minute)
{
    return minute % minutesPerDay == 0 ? "24:00" : clockText(minute);
}

} // namespace

class ScheduleEditor::Row : public Compound
{
public:
    Row(const Period &period, ScheduleEditor *editor)
        : m_from(clockField(lineEdit(Tr::tr("Start time")), period.begin)),
          m_to(clockField(lineEdit(Tr::tr("End time")), period.end))
    {
        setObjectName("period");
        m_from->setObjectName("from");
        m_to->setObjectName("to");
        m_to->setText(endText(period.end));
        QBoxLayout *days = row();
        days->setSpacing(2);
        for (const int day : weekdays()) {
            days->addWidget(m_days[day] = new DayButton(day));
            m_days[day]->setChecked(period.isOn(day));
            connect(m_days[day], &QToolButton::clicked, editor, &ScheduleEditor::change);
        }
        QToolButton *remove = iconButton("close", Tr::tr("Remove this period"));
        remove->setObjectName("close");
        setLayout(spaced(row(days, m_from, new QLabel("–"), m_to, remove, Stretch()), space::tight));
        setMainField(m_days[weekdays().front()]);
        connect(remove, &QToolButton::clicked, editor, [this, editor] {
            editor->drop(this);
            editor->change();
        });
        for (QLineEdit *clock : {m_from, m_to}) {
            connect(clock, &QLineEdit::textEdited, editor, &ScheduleEditor::typed);
            connect(clock, &QLineEdit::textEdited, editor, &ScheduleEditor::showPicture);
            connect(clock, &QLineEdit::editingFinished, editor, [this, editor, clock] {
                if (const auto minute = minuteIn(clock); minute && clock->isModified())
                    clock->setText(clock == m_to ? endText(*minute) : clockText(*minute));
                editor->change();
            });
        }
    }

    void focusStart() const
    {
        m_from->setFocus();
        m_from->selectAll();
    }

    bool hasTimes() const { return minuteIn(m_from) && minuteIn(m_to); }

    Period period() const
    {
        Period period{0, minuteIn(m_from).value_or(0) % minutesPerDay, minuteIn(m_to).value_or(0) % minutesPerDay};
        for (const int day : weekdays())
            period.days |= unsigned(m_days[day]->isChecked()) << day;
        return period;
    }

private:
    std::array<QToolButton *, 7> m_days{};
    QLineEdit *m_from;
    QLineEdit *m_to;
};

ScheduleEditor::ScheduleEditor(WeekSet withoutPeriods, SectionKind kind)
    : m_withoutPeriods(std::move(withoutPeriods)), m_kind(kind), m_list(column()),
      m_add(linkButton(Tr::tr("Period"), "add")), m_zone(comboBox(Tr::tr("Time zone"), {Tr::tr("cluster time")})),
      m_details(holding(column(row(new QLabel(Tr::tr("Time zone")), m_zone, Stretch())))),
      m_disclosure(disclosure(Tr::tr("Zone, LSF expression"), m_details)), m_picture(new WeekChart)
{
    m_add->setObjectName("add");
    m_add->setAccessibleName(Tr::tr("Add a period"));
    m_zone->setObjectName("zone");
    m_disclosure->setObjectName("details");
    for (const Zone &known : knownZones())
        m_zone->addItem(toText(known.abbreviation), toText(known.abbreviation));
    QBoxLayout *usual = spaced(row(), space::tight);
    for (const UsualSchedule &schedule : usualSchedules()) {
        QToolButton *button = textButton(Tr::tr(schedule.untranslatedLabel));
        button->setObjectName("usual" + QString::number(usual->count()));
        button->setFocusPolicy(Qt::StrongFocus);
        button->setMinimumWidth(space::letters(6));
        usual->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, &schedule] {
            setPeriods(schedule.periods);
            change();
        });
    }
    usual->addStretch();
    setLayout(column(usual, m_list, spaced(row(m_add, m_disclosure, Stretch()), space::block), m_details, m_picture));
    setMainField(usual->itemAt(0)->widget());
    connect(m_picture, &WeekChart::dayClicked, this, &ScheduleEditor::openDay);
    connect(m_zone, &QComboBox::activated, this, &ScheduleEditor::change);
    connect(m_add, &QToolButton::clicked, this, [this] {
        // Without a day it changes nothing yet.
        Period fresh = usualDays;
        fresh.days = 0;
        append(fresh);
        orderTabsAround(this);
        m_rows.back()->setFocus();
    });
}

bool ScheduleEditor::load(std::string_view windows)
{
    constexpr std::size_t mostPeriods = 50;
    m_loaded = windows;
    const WindowList list = m_loaded.empty() ? WindowList() : parseWindowValue(m_loaded);
    const std::optional<WeekSet> minutes = ownMinutesOf(list);
    const std::vector<Period> all = periodsOf(minutes.value_or(WeekSet()));
    const bool fits = minutes && all.size() <= mostPeriods && all.empty() == m_loaded.empty();
    setPeriods(fits ? all : std::vector<Period>());
    const QString zone = list.windows.empty() ? QString() : toText(list.windows.front().zoneText);
    if (!zone.isEmpty() && m_zone->findData(zone) < 0)
        m_zone->addItem(zone, zone);
    m_zone->setCurrentIndex(zone.isEmpty() ? 0 : m_zone->findData(zone));
    if (!zone.isEmpty())
        showDetails();
    showPicture();
    if (!fits)
        m_picture->present(minutes.value_or(WeekSet()), m_kind);
    return fits;
}

void ScheduleEditor::showOnly(const WeekSet &minutes)
{
    load({});
    m_picture->present(minutes, m_kind);
}

void ScheduleEditor::addDetail(QLayout *detail)
{
    static_cast<QBoxLayout *>(m_details->layout())->addLayout(detail);
}

void ScheduleEditor::showDetails()
{
    if (m_details->isHidden())
        m_disclosure->click();
}

std::vector<Period> ScheduleEditor::periods() const
{
    std::vector<Period> all;
    std::ranges::transform(m_rows, std::back_inserter(all), &Row::period);
    return all;
}

std::string ScheduleEditor::text() const
{
    const WindowList old = m_loaded.empty() ? WindowList() : parseWindowValue(m_loaded);
    const WeekSet minutes = minutesOf(periods());
    const std::string zone = m_zone->currentData().toString().toStdString();
    if (!old.windows.empty() && ownMinutesOf(old) == minutes && old.windows.front().zoneText == zone)
        return m_loaded;
    return spellMinutes(minutes, old, zone);
}

QString ScheduleEditor::objection() const
{
    return std::ranges::all_of(m_rows, &Row::hasTimes) ? QString() : Tr::tr("Write a time of day as 8 or 8:30.");
}

void ScheduleEditor::setPeriods(const std::vector<Period> &periods)
{
    while (!m_rows.empty())
        drop(m_rows.back());
    for (const Period &period : periods)
        append(period);
    orderTabsAround(this);
}

void ScheduleEditor::append(const Period &period)
{
    m_list->addWidget(m_rows.emplace_back(new Row(period, this)));
    m_rows.back()->show();
}

void ScheduleEditor::drop(Row *row)
{
    std::erase(m_rows, row);
    if (hasFocusWithin(row))
        m_add->setFocus();
    row->hide();
    row->deleteLater();
}

void ScheduleEditor::showPicture()
{
    const WeekSet minutes = minutesOf(periods());
    m_picture->present(minutes.isEmpty() ? m_withoutPeriods : minutes, m_kind);
}

/// Leads to a period of that day, or else to one without days.
void ScheduleEditor::openDay(int day)
{
    const auto own = std::ranges::find_if(
        m_rows, [day](const Row *row) { return row->period().isOn(day) || row->period().days == 0; });
    if (own == m_rows.end())
        m_add->click();
    else
        (*own)->focusStart();
}

void ScheduleEditor::change()
{
    if (objection().isEmpty())
        showPicture();
    emit edited();
}

} // namespace lsb
