#pragma once

#include "views/common/momentedit.h"
#include "views/common/page.h"
#include "views/common/parts.h"
#include "views/common/viewjob.h"
#include "views/distribution/sharetable.h"
#include "views/distribution/sizeeditor.h"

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
    QLayout *createHeading();
    QWidget *createResult();
    void connectEdits();
    void editShares(const QString &name, const std::function<Plan(const Snapshot &, const Entry &, int slot)> &planner);
    void askForHosts();
    void changeSize(const std::function<void(PoolSizes &, const Entry &)> &change);
    /// Moves the time on to when the activity next holds.
    void turnTo(const Activity &activity);
    void chooseBranch(int index);
    /// Returns the text of the DISTRIBUTION that is on display.
    std::string_view showBranches(const Entry &pool);
    void showPool(const Entry &pool);
    void showShares(const PoolPicture &picture);
    void findTotals();
    void showTotals(std::vector<ClassTotal> totals, const SnapshotPointer &counted);

    EntryId m_pool = 0;
    std::optional<PoolSizes> m_sizes;
    Moment m_countedAt;
    /// What the sizes were read from. The type and the picture point into it.
    SnapshotPointer m_counted;
    PoolType m_type;
    PoolPicture m_picture;
    std::vector<ClassTotal> m_totals;
    /// What those point into.
    SnapshotPointer m_totalled;

    QWidget *m_empty = nullptr;
    QWidget *m_content = nullptr;
    QToolButton *m_title;
    QLabel *m_place;
    SizeEditor *m_size;
    QWidget *m_sizing = nullptr;
    TonedLabel *m_lead;
    QComboBox *m_branch;
    MomentEdit *m_moment;
    TonedLabel *m_origin;
    QToolButton *m_recount;
    QWidget *m_result = nullptr;
    ShareBar *m_bar;
    ShareTable *m_table;
    QLabel *m_rounding;
    QLabel *m_loan;
    Table *m_classes;
    ViewJob m_job{this};
};

} // namespace lsb
