#include "views/common/chipview.h"

#include "model/structure/namelist.h"
#include "views/common/decorations.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lsb {

namespace {

constexpr int crossWidth = 16;
constexpr int gap = 2;

QSize chipSize(const QFontMetrics &metrics, const QString &name)
{
    constexpr int widest = 260;
    return {std::min(widest, metrics.horizontalAdvance(name.left(80))) + crossWidth + 10, metrics.height() + 2};
}

class ChipDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return chipSize(option.fontMetrics, index.data().toString());
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QString name = index.data().toString();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        QColor fill = NameList::isExcluded(name) ? colourOf(Severity::Error) : option.palette.highlight().color();
        fill.setAlpha(45);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(option.palette.text().color())
                                                                      : QPen(Qt::NoPen));
        painter->setBrush(selected ? option.palette.highlight() : QBrush(fill));
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter->setPen((selected ? option.palette.highlightedText() : option.palette.text()).color());
        const QRect label = option.rect.adjusted(6, 0, -crossWidth, 0);
        painter->drawText(label, Qt::AlignVCenter, option.fontMetrics.elidedText(name, Qt::ElideMiddle, label.width()));
        icon("close").paint(painter, label.right() + 2, option.rect.center().y() - 4, 10, 10, Qt::AlignCenter,
                            selected ? QIcon::Selected : QIcon::Normal);
        painter->restore();
    }
};

} // namespace

ChipView::ChipView(const QString &name)
{
    setModel(&m_model);
    setItemDelegate(new ChipDelegate(this));
    setAccessibleName(name);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSpacing(gap);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    viewport()->setAutoFillBackground(false);
}

void ChipView::setNames(const QStringList &names)
{
    const int current = currentIndex().row();
    m_model.setStringList(names);
    if (hasFocus())
        setCurrentIndex(m_model.index(std::min(current, int(names.size()) - 1)));
    fit();
}

std::vector<int> ChipView::selectedRows() const
{
    std::vector<int> rows;
    std::ranges::transform(selectedIndexes(), std::back_inserter(rows), &QModelIndex::row);
    std::ranges::sort(rows);
    return rows;
}

void ChipView::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && event->button() == Qt::LeftButton
        && event->pos().x() > visualRect(index).right() - crossWidth)
        emit removeClicked(index.row());
    else
        QListView::mousePressEvent(event);
}

bool ChipView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    emit hovered(indexAt(help->pos()).data().toString(), help->globalPos());
    return true;
}

void ChipView::setRoom(int width)
{
    m_room = width;
    fit();
}

void ChipView::fit()
{
    constexpr int mostLines = 5;
    // A wrapping list always leaves room for a scroll bar.
    const int margin = style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2 * gap + 2;
    int lines = 1;
    int used = 0;
    for (int row = 0; row < m_model.rowCount() && lines <= mostLines; ++row) {
        const int chip = chipSize(fontMetrics(), m_model.index(row).data().toString()).width() + 2 * gap;
        if (used > 0 && used + chip > m_room - margin) {
            ++lines;
            used = 0;
        }
        used += chip;
    }
    setWrapping(lines > 1);
    setFixedSize(lines > 1 ? m_room : std::clamp(used, 0, m_room),
                 std::min(lines, mostLines) * (chipSize(fontMetrics(), {}).height() + 2 * gap));
}

} // namespace lsb
