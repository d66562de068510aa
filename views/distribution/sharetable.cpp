#include "views/distribution/sharetable.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/words/allocationwords.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"
#include "views/distribution/charts.h"

#include <QMouseEvent>
#include <QPainter>

namespace lsb {

ShareTable::ShareTable() : FittedTable("shares", Tr::tr("Shares"))
{
    localAction(this, Tr::tr("Move u&p"), QKeySequence("Ctrl+Up"),
                [this] { move(currentIndex().row(), currentIndex().row() - 1); });
    localAction(this, Tr::tr("Move dow&n"), QKeySequence("Ctrl+Down"),
                [this] { move(currentIndex().row(), currentIndex().row() + 1); });
}

void ShareTable::present(const PoolPicture &pool, const QString &unit)
{
    enum Column { Name, Share, Total, Effective, Unusable };
    m_classes = int(pool.distribution.shares.size());
    QStringList headings{Tr::tr("Service class"), Tr::tr("Share"), unit, Tr::tr("Effective")};
    if (!pool.unusable.empty())
        headings << Tr::tr("Its owners cannot use");
    grid().present(headings, m_classes + 1, [pool](int row, int column, int role) -> QVariant {
        const Allocation &allocation = pool.allocation;
        const bool isRest = row == std::ssize(allocation.parts);
        const bool isOver = allocation.overcommitted() > 0;
        if (role == Qt::DecorationRole && column == Name && !isRest)
            return pool.colours[row];
        if (role == Qt::DecorationRole && column == Name && isOver)
            return icon(Severity::Warning);
        if (role == Qt::FontRole && column == Total)
            return boldFont();
        if (role != Qt::DisplayRole)
            return {};
        if (column == Unusable) {
            const auto idle = pool.unusable.find(row);
            return idle == pool.unusable.end()
                       ? QString()
                       : Tr::tr("%1, because of %2").arg(pool.numberText(idle->second.first), idle->second.second);
        }
        const qint64 total =
            isRest ? allocation.overcommitted() + allocation.unguaranteed() : allocation.parts[row].total();
        if (column >= Total)
            return column == Total ? pool.numberText(total) : percentText(total, allocation.size);
        if (!isRest)
            return toText(column == Name ? pool.distribution.shares[row].name : pool.distribution.shares[row].text);
        if (column == Share)
            return QString();
        return isOver ? Tr::tr("overcommitted") : Tr::tr("not guaranteed");
    });
    fit();
}

void ShareTable::move(int from, int to)
{
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= m_classes)
        return;
    selectRow(to);
    emit moveRequested(from, to);
}

void ShareTable::mousePressEvent(QMouseEvent *event)
{
    FittedTable::mousePressEvent(event);
    const int row = rowAt(event->pos().y());
    m_dragged = m_target = event->button() == Qt::LeftButton && row < m_classes ? row : -1;
}

void ShareTable::mouseMoveEvent(QMouseEvent *event)
{
    if (m_dragged < 0)
        return;
    const int row = rowAt(event->pos().y());
    if (event->pos().y() < 0)
        m_target = std::max(0, rowAt(0) - 1);
    else
        m_target = row < 0 ? m_classes - 1 : std::min(row, m_classes - 1);
    scrollTo(model()->index(m_target, 0));
    viewport()->update();
}

void ShareTable::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    FittedTable::mouseReleaseEvent(event);
    move(std::exchange(m_dragged, -1), m_target);
}

void ShareTable::paintEvent(QPaintEvent *event)
{
    FittedTable::paintEvent(event);
    if (m_dragged < 0 || m_target == m_dragged)
        return;
    const int y = rowViewportPosition(m_target) + (m_target > m_dragged ? rowHeight(m_target) : 1);
    QPainter(viewport()).fillRect(0, y - 1, viewport()->width(), 3, palette().text());
}

} // namespace lsb
