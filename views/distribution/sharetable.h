#pragma once

#include "model/pools/allocation.h"
#include "views/common/fittedtable.h"
#include "views/distribution/charts.h"

#include <QTableView>

namespace lsb {

/// Each class's numbers. Its rows can be dragged into another order.
class ShareTable : public FittedTable
{
    Q_OBJECT

public:
    ShareTable();

    /// `unit` heads the column of totals.
    void present(const PoolPicture &pool, const QString &unit);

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

} // namespace lsb
