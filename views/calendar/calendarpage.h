#pragma once

#include "views/calendar/weekview.h"
#include "views/common/momentedit.h"
#include "views/common/page.h"
#include "views/common/viewjob.h"

#include <QDateEdit>
#include <QLabel>
#include <QTableView>

namespace lsb {

/// The week with its controls, and what changes at a chosen moment.
class CalendarPage : public Page
{
    Q_OBJECT

public:
    explicit CalendarPage(Session &session);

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
    void showInformation(QWidget *button);
    void showCurrent();
    void rebuild();
    void present(const SnapshotPointer &snapshot, const ClusterWeek &week, WeekCeilings ceilings);
    void listZones();
    void goToToday();
    void showMoment();
    void showChanges();
    void stepToChange(int direction);
    void exportPicture();

    WeekView *m_view;
    QDateEdit *m_date;
    QComboBox *m_zone;

    QLineEdit *m_name;

    MomentEdit *m_moment;
    QLabel *m_changes;
    QLabel *m_description;
    QToolButton *m_remove;
    std::shared_ptr<const Schedule> m_schedule;
    /// That of the schedule, or of the one that is on its way.
    SnapshotPointer m_built;
    WeekCeilings m_ceilings;
    EntryId m_shownSelection = 0;
    ViewJob m_job{this};
};

} // namespace lsb
