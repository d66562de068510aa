#pragma once

#include "model/workspace/session.h"

#include <QComboBox>
#include <QLineEdit>

namespace lsb {

/// Chooses a weekday and a time of day.
class MomentEdit : public QWidget
{
    Q_OBJECT

public:
    MomentEdit();

    /// Of LSF's week.
    int minute() const { return m_minute; }
    void setMinute(int minute);

signals:
    /// By the user.
    void changed();

private:
    void read();

    QComboBox *m_day;
    QLineEdit *m_time;
    int m_minute = 0;
};

constexpr int everyDay = -1;

/// The weekdays in the locale's order, each with its LSF number as data.
QComboBox *dayBox(const QString &name, int day, bool withDaily);
/// QTimeEdit would not let a whole time be typed over.
QLineEdit *clockField(QLineEdit *field, int minute);
/// Reads 8, 8:30, 8.30 and 0830 alike, up to 24:00.
std::optional<int> minuteIn(const QLineEdit *field);

} // namespace lsb
