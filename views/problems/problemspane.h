#pragma once

#include "views/common/page.h"
#include "views/problems/findingsmodel.h"

#include <QTableView>
#include <QToolButton>

namespace lsb {

class ProblemsPane : public Page
{
    Q_OBJECT

public:
    explicit ProblemsPane(Session &session);

    /// Goes to the next finding shown, or with -1 the one before, wrapping around.
    void step(int direction);
    /// Offers what can be done about the current finding.
    void offerFixes();

protected:
    void refresh() override;

private:
    const Finding *current() const;
    void showCurrent(bool takeFocus);
    void updateFixButton();
    void fillMenu(QMenu *menu);
    void copy() const;

    FindingsModel *m_model;
    QTableView *m_view;
    std::array<QToolButton *, 3> m_severities{};
    QToolButton *m_fix;
    bool m_refreshing = false;
    /// Where the finding stood that was selected until it was fixed.
    int m_resumeRow = 0;
};

} // namespace lsb
