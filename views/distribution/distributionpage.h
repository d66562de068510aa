#pragma once

#include "views/common/momentedit.h"
#include "views/common/page.h"
#include "views/distribution/charts.h"
#include "views/distribution/pooloverview.h"
#include "views/distribution/sharetable.h"
#include "views/distribution/sizeeditor.h"

#include <QComboBox>
#include <QToolButton>

namespace lsb {

/// Who gets how much of a pool at one time of the week, and why. It shows the selected pool, or else the one shown
/// last.
class DistributionPage : public Page
{
    Q_OBJECT

public:
    DistributionPage(Session &session, QAction *addPool);

protected:
    void refresh() override;

private:
    Moment moment() const { return session().thisWeek().momentAt(m_moment->minute()); }
    /// Counted once for each snapshot and moment.
    PoolSizes &sizes();
    QWidget *createEmpty(QAction *addPool);
    QWidget *createResult();
    QLayout *createChoices();
    void pasteReport();
    void readReport();
    /// Returns what is wrong with it, or empty.
    QString takeReport(const QString &text);

    /// Moves the time on to when the activity next holds.
    void turnTo(const Activity &activity);
    void chooseBranch(int index);
    /// Returns the text of the DISTRIBUTION that is on display.
    std::string_view showBranches(const Entry &pool);
    void showPool(const Entry &pool);
    void changeSize(const std::function<void(PoolSizes &, const Entry &)> &change);

    EntryId m_pool = 0;
    std::optional<PoolSizes> m_sizes;
    Moment m_countedAt;
    /// What the sizes and the limits were read from.
    SnapshotPointer m_counted;
    std::optional<LimitModel> m_limits;
    QWidget *m_empty = nullptr;
    QWidget *m_content = nullptr;
    QComboBox *m_pools;
    QComboBox *m_branch;
    MomentEdit *m_moment;
    SizeEditor *m_size;
    QWidget *m_sizing = nullptr;
    QLabel *m_origin;
    QToolButton *m_recount;
    QLabel *m_problem;
    QWidget *m_result = nullptr;
    StackedBar *m_bar;
    ShareTable *m_table;
    QLabel *m_calculation;
    QLabel *m_loan;
    SizeChart *m_chart;
    QLabel *m_thresholds;
    QWidget *m_shrinking = nullptr;
    QToolButton *m_hostsButton = nullptr;
    QLabel *m_hosts;
    PoolOverview *m_overview;
};

} // namespace lsb
