#pragma once

#include "views/calendar/weekview.h"
#include "views/common/page.h"
#include "views/common/viewjob.h"

class QLabel;
class QToolButton;

namespace lsb {

class JobField;
class Segmented;
class Table;

/// The week or one of its days, with its controls, and what changes at the cursor.
class CalendarPage : public Page
{
    Q_OBJECT

public:
    explicit CalendarPage(Session &session);

    void showDate(QDate date);

signals:
    /// Empty while the page is hidden.
    void inactiveLinesChanged(const std::function<bool(lsb::LineRef)> &isInactive);

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *createControls();
    QLayout *createFooter();
    bool isByDay() const;
    void chooseDate();
    void rebuild();
    void present(const SnapshotPointer &snapshot, const ClusterWeek &week, WeekCeilings ceilings);
    /// Of LSF's week.
    int cursorMinute() const { return m_cursor.value_or(session().now().minuteOfWeek); }
    void showCursor();
    void showChanges();
    void showCurrent();
    void stepToChange(int direction);
    void exportPicture();

    WeekView *m_view;
    QToolButton *m_title;
    JobField *m_names;
    Segmented *m_span;
    QLabel *m_moment;
    Table *m_changes;
    QLabel *m_hint;
    QWidget *m_repeats = nullptr;
    QToolButton *m_remove;
    /// A day of the week on display.
    QDate m_date;
    /// Nothing while it follows the clock.
    std::optional<int> m_cursor;
    std::shared_ptr<const Schedule> m_schedule;
    /// That of the schedule, or of the one that is on its way.
    SnapshotPointer m_built;
    WeekCeilings m_ceilings;
    EntryId m_shownSelection = 0;
    ViewJob m_job{this};
};

} // namespace lsb
