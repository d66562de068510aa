#include "views/common/momentedit.h"

#include "model/base/tr.h"
#include "model/limits/moment.h"
#include "model/structure/timewords.h"
#include "views/common/parts.h"
#include "views/common/widgets.h"

#include <QRegularExpression>
#include <QTimer>

#include <numeric>

namespace lsb {

MomentEdit::MomentEdit(Session &session)
    : m_session(session), m_day(comboBox(Tr::tr("Weekday"))), m_time(clockField(queryEdit(Tr::tr("Time")), 0)),
      m_now(linkButton(Tr::tr("Now")))
{
    m_time->setObjectName("moment");
    m_now->setObjectName("now");
    m_time->setClearButtonEnabled(false);
    for (const int day : weekdays())
        m_day->addItem(dayName(day), day);
    keepRoomFor(m_now);
    setLayout(row(m_now, m_day, m_time));
    setMainField(m_day);
    followClock();

    auto *clock = new QTimer(this);
    clock->start(std::chrono::seconds(5));
    connect(clock, &QTimer::timeout, this, &MomentEdit::tick);
    connect(&session, &Session::zoneChanged, this, &MomentEdit::tick);
    connect(m_day, &QComboBox::activated, this, &MomentEdit::read);
    connect(m_time, &QLineEdit::editingFinished, this, &MomentEdit::read);
    connect(m_now, &QToolButton::clicked, this, &MomentEdit::followClock);
}

void MomentEdit::tick()
{
    if (m_follows && !m_time->isModified())
        setMinute(
            Moment::of(QDateTime::currentDateTimeUtc().toTimeZone(m_session.preferences().clusterZone())).minuteOfWeek);
}

void MomentEdit::followClock()
{
    m_follows = true;
    m_now->hide();
    m_time->setModified(false);
    tick();
}

void MomentEdit::choose(int minute)
{
    m_follows = false;
    m_now->show();
    setMinute(minute);
}

void MomentEdit::setMinute(int minute)
{
    const int before = std::exchange(m_minute, wrapToWeek(minute));
    m_day->setCurrentIndex(m_day->findData(m_minute / minutesPerDay));
    if (m_time->text() != clockText(m_minute))
        m_time->setText(clockText(m_minute));
    m_time->setModified(false);
    if (m_minute != before)
        emit changed();
}

void MomentEdit::read()
{
    const int minute =
        m_day->currentData().toInt() * minutesPerDay + minuteIn(m_time).value_or(m_minute % minutesPerDay);
    if (minute != m_minute || m_time->isModified())
        choose(minute);
}

std::array<int, 7> weekdays()
{
    std::array<int, 7> days{};
    std::iota(days.begin(), days.end(), 0);
    std::ranges::rotate(days, days.begin() + QLocale().firstDayOfWeek() % 7);
    return days;
}

QLineEdit *clockField(QLineEdit *field, int minute)
{
    field->setText(clockText(minute));
    field->setAlignment(Qt::AlignCenter);
    field->setFixedWidth(space::letters(5) + space::block);
    return field;
}

std::optional<int> minuteIn(const QLineEdit *field)
{
    static const QRegularExpression clock(R"(^\s*(\d\d?)(?:[:.]?([0-5]\d))?\s*$)");
    const QRegularExpressionMatch match = clock.match(field->text());
    const int minute = match.captured(1).toInt() * 60 + match.captured(2).toInt();
    return match.hasMatch() && minute <= minutesPerDay ? std::optional(minute) : std::nullopt;
}

} // namespace lsb
