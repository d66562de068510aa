#include "views/distribution/sharetable.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/allocationwords.h"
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

void ShareTable::present(const Distribution &distribution, qint64 size)
{
    m_classes = int(distribution.shares.size());
    const QStringList headings{Tr::tr("Service class"), Tr::tr("Share"), Tr::tr("Rounded down"),
                               Tr::tr("Extra"),         Tr::tr("Total"), Tr::tr("Effective")};
    grid().present(
        headings, m_classes + 1,
        [distribution, allocation = Allocation::of(distribution, size)](int row, int column, int role) -> QVariant {
            const bool isRest = row == std::ssize(allocation.parts);
            const bool over = allocation.overcommitted() > 0;
            const Allocation::Part part =
                isRest ? Allocation::Part{over ? allocation.overcommitted() : allocation.unguaranteed()}
                       : allocation.parts[row];
            if (role == Qt::DecorationRole && column == 0 && !isRest)
                return classColour(distribution, row);
            if (role == Qt::DecorationRole && column == 0 && over)
                return icon(Severity::Warning);
            if (role == Qt::FontRole && (column == 3 || column == 4))
                return boldFont();
            if (role != Qt::DisplayRole)
                return {};
            const QString total = QLocale().toString(part.total());
            const QString percent = percentText(part.total(), allocation.size);
            if (isRest)
                return QStringList{
                    over ? Tr::tr("overcommitted") : Tr::tr("not guaranteed"), {}, {}, {}, total, percent}
                    .at(column);
            return QStringList{toText(distribution.shares[row].name),
                               toText(distribution.shares[row].text),
                               QLocale().toString(part.base),
                               part.extra > 0 ? "+1" : "",
                               total,
                               percent}
                .at(column);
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
