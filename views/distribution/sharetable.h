#pragma once

#include "model/pools/allocation.h"
#include "model/workspace/classtotals.h"
#include "views/common/table.h"
#include "views/distribution/sharebar.h"

#include <QTableView>

namespace lsb {

/// The round robin: each class's share, exactly, rounded down and with the extra one. A share can be typed over, and a
/// row dragged into another order.
class ShareTable : public Table
{
    Q_OBJECT

public:
    ShareTable();

    /// The totals tell what the owners can use, once that is known.
    void present(const PoolPicture &pool, const PoolType &type, const std::vector<ClassTotal> &totals);

signals:
    void moveRequested(int from, int to);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void move(int from, int to);

    int m_classes = 0;
    int m_dragged = -1;
    int m_target = -1;
};

/// What each class is guaranteed in all pools, and how much of that its owners can use.
void presentTotals(Table &table, const std::vector<ClassTotal> &totals, const std::map<std::string_view, int> &series);

} // namespace lsb
