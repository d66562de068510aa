#include "views/problems/findingsview.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/rowsview.h"
#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QStyledItemDelegate>

namespace lsb {
namespace {

class FindingDelegate : public QStyledItemDelegate
{
public:
    FindingDelegate(FindingsView *view, const FindingsModel *model)
        : QStyledItemDelegate(view), m_view(view), m_model(model)
    {
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colours &all = colours();
        const int row = index.row();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isInGroup = m_model->isInGroup(row);
        m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_view);
        QRect room = option.rect.adjusted(space::gap, 0, -space::gap, 0);
        const auto paintText = [&](Tone tone, Weight weight, Qt::Alignment alignment) {
            paintLine(*painter, room, index.data().toString(), fontOf(Type::Body, weight), all.ink(tone, isSelected),
                      alignment);
        };
        switch (index.column()) {
        case FindingsModel::Subject: {
            constexpr int size = space::icon - 2;
            const QRect mark(room.left() + space::gap, room.center().y() - size / 2 + 1, size, size);
            if (!isInGroup)
                icon(m_model->findingAt(row).severity).paint(painter, mark);
            if (const std::optional<bool> isUnfolded = m_model->isUnfolded(row))
                icon(*isUnfolded ? "down" : "right")
                    .paint(painter, mark.translated(space::icon + 2, 0).adjusted(1, 1, -1, -1));
            room.setLeft(mark.left() + 2 * space::icon + space::tight);
            return paintText(Tone::Plain, isInGroup ? Weight::Plain : Weight::Strong, Qt::AlignLeft);
        }
        case FindingsModel::Message:
            return paintText(m_model->isHeading(row) ? Tone::Faint : Tone::Plain, Weight::Plain, Qt::AlignLeft);
        case FindingsModel::Location: return paintText(Tone::Faint, Weight::Plain, Qt::AlignRight);
        default:
            if (!isInGroup || isSelected || row == m_view->hoveredRow())
                paintText(Tone::Accent, Weight::Plain, Qt::AlignRight);
        }
    }

private:
    FindingsView *m_view;
    const FindingsModel *m_model;
};

} // namespace

FindingsView::FindingsView(FindingsModel *model)
{
    setObjectName("problems");
    QTableView::setModel(model);
    setItemDelegate(new FindingDelegate(this, model));
    styleAsList(this, Tr::tr("Findings"));
    viewport()->setAttribute(Qt::WA_Hover);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(FindingsModel::Message, QHeaderView::Stretch);
}

void FindingsView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    setColumnWidth(FindingsModel::Subject, std::min(space::letters(38), width() * 3 / 10));
    setColumnWidth(FindingsModel::Location, std::min(space::letters(12), width() / 9));
    setColumnWidth(FindingsModel::Repair, std::min(space::letters(30), width() / 6));
}

bool FindingsView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::HoverMove || event->type() == QEvent::HoverLeave) {
        const int row =
            event->type() == QEvent::HoverMove ? rowAt(int(static_cast<QHoverEvent *>(event)->position().y())) : -1;
        if (std::exchange(m_hovered, row) != row)
            viewport()->update();
    }
    return QTableView::viewportEvent(event);
}

/// Findings come and go with each letter, and those below the rows in view need no new paint.
void FindingsView::doItemsLayout()
{
    const std::optional<int> firstMoved = std::exchange(m_firstMoved, std::nullopt);
    if (firstMoved && *firstMoved * verticalHeader()->defaultSectionSize() - verticalOffset() > viewport()->height())
        updateGeometries();
    else
        QTableView::doItemsLayout();
}

void FindingsView::rowsInserted(const QModelIndex &parent, int start, int end)
{
    m_firstMoved = std::min(m_firstMoved.value_or(start), start);
    QTableView::rowsInserted(parent, start, end);
}

void FindingsView::rowsAboutToBeRemoved(const QModelIndex &parent, int start, int end)
{
    m_firstMoved = std::min(m_firstMoved.value_or(start), start);
    QTableView::rowsAboutToBeRemoved(parent, start, end);
}

/// Qt leaves this paint to a layout that is due, which may paint nothing here.
void FindingsView::dataChanged(const QModelIndex &first, const QModelIndex &last, const QList<int> &roles)
{
    QTableView::dataChanged(first, last, roles);
    const int height = verticalHeader()->defaultSectionSize();
    viewport()->update(0, first.row() * height - verticalOffset(), width(), (last.row() - first.row() + 1) * height);
}

void FindingsView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    paintEmptyText(this, Tr::tr("No findings to show."));
}

/// The first click has fixed the problem, and another may stand there now.
void FindingsView::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_skipsRelease = indexAt(event->pos()).column() == FindingsModel::Repair;
    if (!m_skipsRelease)
        QTableView::mouseDoubleClickEvent(event);
}

void FindingsView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_skipsRelease, false))
        QTableView::mouseReleaseEvent(event);
}

} // namespace lsb
