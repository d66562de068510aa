#pragma once

#include "views/calendar/weekview.h"
#include "views/common/gridmodel.h"
#include "views/common/momentedit.h"
#include "views/common/page.h"

#include <QDateEdit>
#include <QLabel>
#include <QTableView>

namespace lsb {

/// The week with its controls, and what is active at a chosen moment.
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
    QLayout *createWeekControls();
    QLayout *createFilters();
    void rebuild();
    void listZones();
    void goToNow();
    void showMoment();
    void exportPicture();

    WeekView *m_view;
    QDateEdit *m_date;
    QComboBox *m_zone;
    QComboBox *m_mode;
    QComboBox *m_kind;
    QLineEdit *m_name;
    QWidget *m_legend;
    MomentEdit *m_moment;
    QLabel *m_nextChange;
    GridModel *m_active;
    QTableView *m_activeView;
    QLabel *m_assumptions;
    std::shared_ptr<const Schedule> m_schedule;
    EntryId m_shownSelection = 0;
};

} // namespace lsb
