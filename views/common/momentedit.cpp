#include "views/common/momentedit.h"

#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "views/common/widgets.h"

#include <QRegularExpression>

namespace lsb {

MomentEdit::MomentEdit() : m_day(dayBox(Tr::tr("Weekday"), 0, false)), m_time(clockField(queryEdit(Tr::tr("Time")), 0))
{
    m_time->setObjectName("moment");
    m_time->setClearButtonEnabled(false);
    setLayout(row(m_day, m_time));
    setFocusProxy(m_day);
    connect(m_day, &QComboBox::activated, this, &MomentEdit::read);
    connect(m_time, &QLineEdit::editingFinished, this, &MomentEdit::read);
}

void MomentEdit::setMinute(int minute)
{
    m_minute = wrapToWeek(minute);
    m_day->setCurrentIndex(m_day->findData(m_minute / minutesPerDay));
    m_time->setText(clockText(m_minute));
}

void MomentEdit::read()
{
    const int before = m_minute;
    setMinute(m_day->currentData().toInt() * minutesPerDay + minuteIn(m_time).value_or(m_minute % minutesPerDay));
    if (m_minute != before)
        emit changed();
}

QComboBox *dayBox(const QString &name, int day, bool withDaily)
{
    QComboBox *box = comboBox(name);
    if (withDaily)
        box->addItem(Tr::tr("daily"), everyDay);
    for (int i = 0; i < 7; ++i)
        box->addItem(dayName((QLocale().firstDayOfWeek() + i) % 7), (QLocale().firstDayOfWeek() + i) % 7);
    box->setCurrentIndex(std::max(0, box->findData(day)));
    return box;
}

QLineEdit *clockField(QLineEdit *field, int minute)
{
    field->setText(clockText(minute));
    field->setAlignment(Qt::AlignCenter);
    field->setFixedWidth(field->fontMetrics().horizontalAdvance("00:00") + 14);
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
