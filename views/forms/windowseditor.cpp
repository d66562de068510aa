#include "views/forms/windowseditor.h"

#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "model/structure/windowtext.h"
#include "views/common/momentedit.h"
#include "views/common/widgets.h"

namespace lsb {

namespace {

class WindowRow : public RowsEditor::Row
{
public:
    WindowRow(std::string_view item, const std::function<void()> &changed,
              const std::function<void(const QString &)> &zoneChosen)
        : m_item(item), m_written(parseWindows(m_item).windows.front()),
          m_fromDay(
              dayBox(Tr::tr("First day"), m_written.isDaily() ? everyDay : m_written.begin / minutesPerDay, true)),
          m_from(clockField(lineEdit(Tr::tr("Start time")), m_written.begin)),
          m_toDay(dayBox(Tr::tr("Last day"), m_written.end / minutesPerDay, false)),
          m_to(clockField(lineEdit(Tr::tr("End time")), m_written.end)),
          m_zone(comboBox(Tr::tr("Time zone"), {Tr::tr("cluster time")}))
    {
        for (const Zone &known : knownZones())
            m_zone->addItem(toText(known.abbreviation), toText(known.abbreviation));
        setZone(toText(m_written.zoneText));
        setLayout(row(m_fromDay, m_from, new QLabel("–"), m_toDay, m_to, m_zone, Stretch()));
        setFocusProxy(m_fromDay);
        m_toDay->setVisible(!m_written.isDaily());
        m_days = m_written.isDaily() ? 0 : (m_written.end / minutesPerDay - m_written.begin / minutesPerDay + 7) % 7;

        connect(m_fromDay, &QComboBox::activated, this, [this, changed] {
            // The last day follows the first, so that the window keeps its length.
            if (m_toDay->isHidden())
                m_days = minuteIn(m_to) < minuteIn(m_from) ? 1 : 0;
            m_toDay->setVisible(firstDay() != everyDay);
            m_toDay->setCurrentIndex(m_toDay->findData((firstDay() + 7 + m_days) % 7));
            changed();
        });
        connect(m_toDay, &QComboBox::activated, this, [this, changed] {
            m_days = (m_toDay->currentData().toInt() - firstDay() + 7) % 7;
            changed();
        });
        for (QLineEdit *clock : {m_from, m_to}) {
            connect(clock, &QLineEdit::editingFinished, this, [clock, changed] {
                if (const auto minute = minuteIn(clock);
                    minute && *minute < minutesPerDay && clock->text() != clockText(*minute))
                    clock->setText(clockText(*minute));
                changed();
            });
        }
        connect(m_zone, &QComboBox::activated, this, [this, zoneChosen] { zoneChosen(zone()); });
    }

    bool hasTimes() const { return minuteIn(m_from) && minuteIn(m_to); }
    QString zone() const { return m_zone->currentData().toString(); }

    void setZone(const QString &zone)
    {
        if (!zone.isEmpty() && m_zone->findData(zone) < 0)
            m_zone->addItem(zone, zone);
        m_zone->setCurrentIndex(zone.isEmpty() ? 0 : m_zone->findData(zone));
    }

    std::string text() const override
    {
        if (!hasTimes())
            return m_from->text().toStdString() + '-' + m_to->text().toStdString();
        TimeWindow window = m_written;
        const bool isDaily = firstDay() == everyDay;
        window.form = !isDaily ? WindowForm::Days : m_written.isDaily() ? m_written.form : WindowForm::Minutes;
        window.begin = ((isDaily ? 0 : firstDay() * minutesPerDay) + *minuteIn(m_from)) % window.period();
        window.end =
            ((isDaily ? 0 : m_toDay->currentData().toInt() * minutesPerDay) + *minuteIn(m_to)) % window.period();
        const bool same =
            window.form == m_written.form && window.begin == m_written.begin && window.end == m_written.end;
        return (same ? std::string(m_written.text) : spellTimes(window))
               + (zone().isEmpty() ? "" : ' ' + zone().toStdString());
    }

private:
    int firstDay() const { return m_fromDay->currentData().toInt(); }

    std::string m_item;
    TimeWindow m_written;
    QComboBox *m_fromDay;
    QLineEdit *m_from;
    QComboBox *m_toDay;
    QLineEdit *m_to;
    QComboBox *m_zone;
    int m_days = 0;
};

std::string zoneSuffix(const std::vector<RowsEditor::Row *> &rows)
{
    const QString zone = rows.empty() ? QString() : static_cast<const WindowRow *>(rows.back())->zone();
    return zone.isEmpty() ? "" : ' ' + zone.toStdString();
}

} // namespace

WindowsEditor::WindowsEditor(Session &session, const KeySpec &key)
    : RowsEditor(session, key, Tr::tr("Add a window"), false)
{
    QToolButton *workdays =
        textButton(Tr::tr("Monday to Friday"), Tr::tr("Repeat the last daily window on each working day only"));
    workdays->setObjectName("workdays");
    footer()->insertWidget(1, workdays);
    connect(workdays, &QToolButton::clicked, this, &WindowsEditor::addWorkdays);
}

std::optional<std::vector<std::string_view>> WindowsEditor::itemsOf(std::string_view text) const
{
    const WindowList list = parseWindowValue(text);
    std::vector<std::string_view> items;
    std::ranges::transform(list.windows, std::back_inserter(items), &TimeWindow::wholeText);
    return list.complete && !items.empty() ? std::optional(items) : std::nullopt;
}

RowsEditor::Row *WindowsEditor::createRow(std::string_view item)
{
    const std::string fresh = item.empty() ? spellTimes(freeWindow(parseWindowValue(text()))) + zoneSuffix(rows()) : "";
    return new WindowRow(
        item.empty() ? std::string_view(fresh) : item, [this] { commit(); },
        [this](const QString &zone) { spreadZone(zone); });
}

QString WindowsEditor::objection() const
{
    return std::ranges::all_of(rows(), [](const Row *row) { return static_cast<const WindowRow *>(row)->hasTimes(); })
               ? QString()
               : Tr::tr("Write a time of day as 8 or 8:30.");
}

void WindowsEditor::addWorkdays()
{
    const std::string last = rows().empty() ? "" : rows().back()->text();
    const WindowList list = parseWindows(last);
    const bool replaces = !list.windows.empty() && list.windows.front().isDaily();
    const std::string zone = zoneSuffix(rows());
    const TimeWindow hours = replaces ? list.windows.front() : TimeWindow{WindowForm::Minutes, 8 * 60, 18 * 60};
    if (replaces)
        dropLastRow();
    for (int day = 1; day <= 5; ++day)
        append(spellTimes(onDay(hours, day)) + zone);
    commit();
}

void WindowsEditor::spreadZone(const QString &zone)
{
    for (Row *each : rows()) {
        if (auto *window = static_cast<WindowRow *>(each); zone.isEmpty() || window->zone().isEmpty())
            window->setZone(zone);
    }
    commit();
}

} // namespace lsb
