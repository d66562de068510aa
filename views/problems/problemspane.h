#pragma once

#include "views/common/page.h"
#include "views/problems/findingsview.h"

namespace lsb {

/// The live list of findings, errors first.
class ProblemsPane : public Page
{
    Q_OBJECT

public:
    explicit ProblemsPane(Session &session);

    /// Goes to the next finding, or with -1 the one before, wrapping around. It need not be on display for that.
    void step(int direction);
    /// Offers what can be done about the current finding.
    void offerFixes();
    /// Makes it the current one, and unfolds its group.
    void point(const Finding &finding);

protected:
    void refresh() override;

private:
    const Finding *current() const;
    void click(const QModelIndex &index);
    void setUnfolded(std::optional<bool> isUnfolded);
    void fixGroupOf(const Finding &finding);
    void showMenu(const QPoint &position);
    void copy() const;

    FindingsModel *m_model;
    FindingsView *m_view;
    bool m_refreshing = false;
    /// Where the finding stood among all that was selected until it was fixed.
    int m_resumeAt = 0;
};

} // namespace lsb
