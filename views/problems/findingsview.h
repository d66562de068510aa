#pragma once

#include "views/problems/findingsmodel.h"

#include <QTableView>

namespace lsb {

/// The list of findings. A heading and a single finding show their fix, and one below a heading only while the pointer
/// or the selection is on it.
class FindingsView : public QTableView
{
    Q_OBJECT

public:
    explicit FindingsView(FindingsModel *model);

    int hoveredRow() const { return m_hovered; }
    void doItemsLayout() override;

protected:
    void rowsInserted(const QModelIndex &parent, int start, int end) override;
    void rowsAboutToBeRemoved(const QModelIndex &parent, int start, int end) override;
    void dataChanged(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles = {}) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    bool m_skipsRelease = false;
    int m_hovered = -1;
    std::optional<int> m_firstMoved;
};

} // namespace lsb
