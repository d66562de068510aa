#pragma once

#include "model/workspace/session.h"

#include <QWidget>

class QToolButton;

namespace lsb {

class GrantsPane;

class EndDatePane;
class Segmented;
class WeekChart;

/// When an entry holds, as one choice: with its times, its week and its end date.
class TimingPane : public QWidget
{
    Q_OBJECT

public:
    TimingPane(Session &session, SectionKind kind);

    void present(const Entry &entry);

private:
    void choose(int timing);
    void editTimes();
    void offerTimes();

    Session &m_session;
    EntryId m_entry = 0;
    /// Null for a kind that has windows of its own, or no amount.
    Segmented *m_choice = nullptr;
    QToolButton *m_times;
    QWidget *m_timesRow;
    WeekChart *m_week;
    QWidget *m_weekRow;
    EndDatePane *m_end;
    GrantsPane *m_grants;
};

} // namespace lsb
