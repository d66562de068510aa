#pragma once

#include "model/workspace/session.h"
#include "views/common/compound.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

#include <array>

namespace lsb {

/// Chooses a weekday and a time of day. It follows the cluster's clock until the user does so.
class MomentEdit : public Compound
{
    Q_OBJECT

public:
    explicit MomentEdit(Session &session);

    /// Of LSF's week.
    int minute() const { return m_minute; }
    /// Stops the clock there.
    void choose(int minute);
    void followClock();
    bool followsClock() const { return m_follows; }

signals:

    void changed();

private:
    void read();
    void setMinute(int minute);
    void tick();

    Session &m_session;
    QComboBox *m_day;
    QLineEdit *m_time;
    QToolButton *m_now;
    int m_minute = 0;
    bool m_follows = true;
};

/// LSF's numbers of the weekdays, in the locale's order.
std::array<int, 7> weekdays();
/// QTimeEdit would not let a whole time be typed over.
QLineEdit *clockField(QLineEdit *field, int minute);
/// Reads 8, 8:30, 8.30 and 0830 alike, up to 24:00.
std::optional<int> minuteIn(const QLineEdit *field);

} // namespace lsb
