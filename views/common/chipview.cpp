#include "views/common/chipview.h"

#include "views/common/decorations.h"
#include "views/common/shapes.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lsb {

namespace {

constexpr int crossWidth = space::icon;
constexpr int gap = 2;

QString textOf(const Chip &chip)
{
    return chip.prefix.isEmpty() ? chip.name : chip.prefix + ' ' + chip.name;
}

QSize chipSize(const QFontMetrics &metrics, const QString &text)
{
    const int width = std::min(space::letters(36), metrics.horizontalAdvance(text.left(80)));
    return {width + crossWidth + space::gap + 1, metrics.height() + 2};
}

class ChipDelegate : public QStyledItemDelegate
{
public:
    explicit ChipDelegate(ChipView *view) : QStyledItemDelegate(view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return chipSize(option.fontMetrics, index.data().toString());
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Colours &all = colours();
        const Chip &chip = m_view->chips()[index.row()];
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor own = chip.isAside ? all.text : all.accent;
        const QColor fill = isSelected ? all.accent : all.tint(own);
        const QColor ink = isSelected ? inkOn(fill) : own;
        paintBox(*painter, option.rect, fill, option.state.testFlag(QStyle::State_HasFocus) ? all.text : QColor(), 1,
                 space::corner - 1);
        QRect label = option.rect.adjusted(space::gap - 2, 0, -crossWidth, 0);
        if (!chip.prefix.isEmpty()) {
            paintLine(*painter, label, chip.prefix, option.font, isSelected ? ink : all.faint);
            label.setLeft(label.left() + option.fontMetrics.horizontalAdvance(chip.prefix + ' '));
        }
        paintLine(*painter, label, chip.name, option.font, ink);
        constexpr int cross = space::gap + 2;
        icon("close", ink).paint(painter, label.right() + 2, option.rect.center().y() - cross / 2 + 1, cross, cross);
    }

private:
    ChipView *m_view;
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

void ChipView::setChips(std::vector<Chip> chips)
{
    const int current = currentIndex().row();
    m_chips = std::move(chips);
    QStringList names;
    for (const Chip &chip : m_chips)
        names << textOf(chip);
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
    const QModelIndex index = indexAt(help->pos());
    emit hovered(index.isValid() ? m_chips[index.row()].name : QString(), help->globalPos());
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
    int total = 0;
    for (int row = 0; row < m_model.rowCount() && lines <= mostLines; ++row) {
        const int chip = chipSize(fontMetrics(), m_model.index(row).data().toString()).width() + 2 * gap;
        if (used > 0 && used + chip > m_room - margin) {
            ++lines;
            used = 0;
        }
        used += chip;
        total += chip;
    }
    if (total <= m_room)
        lines = 1;
    setWrapping(lines > 1);
    setFixedSize(lines > 1 ? m_room : std::min(total, m_room),
                 std::min(lines, mostLines) * (chipSize(fontMetrics(), {}).height() + 2 * gap));
}

} // namespace lsb
