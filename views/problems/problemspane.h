#pragma once

#include "views/common/page.h"
#include "views/problems/findingsmodel.h"

#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QToolButton>

#include <array>

namespace lsb {

/// One live line with the counts, the nearest problem and its fix. The list below it opens when the user asks, or with
/// a file that has errors or warnings, and never during typing.
class ProblemsPane : public Page
{
    Q_OBJECT

public:
    explicit ProblemsPane(Session &session);

    /// Goes to the next finding shown, or with -1 the one before, wrapping around.
    void step(int direction);
    /// Offers what can be done about the current finding.
    void offerFixes();
    bool isOpen() const { return !m_view->isHidden(); }
    void setOpen(bool open);

signals:
    void openChanged();

protected:
    void refresh() override;

private:
    QLayout *createLine();
    void setUpList();
    void openIfNeeded();
    const Finding *current() const;
    const Finding *nearest() const;
    void showLine();
    void fix(const Finding *finding);
    void showMenu(const Finding *finding, const QPoint &position);
    void copy() const;

    FindingsModel *m_model;
    QTableView *m_view;
    std::array<QToolButton *, 3> m_severities{};
    QLabel *m_check;
    QLabel *m_verdict;
    QLabel *m_nearest;
    QToolButton *m_fix;
    QLineEdit *m_filter;
    QToolButton *m_toggle;
    QElapsedTimer m_sinceFix;
    bool m_refreshing = false;
    /// Where the finding stood that was selected until it was fixed.
    int m_resumeRow = 0;
};

} // namespace lsb
