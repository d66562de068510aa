#include "views/outline/outlinepane.h"

#include "model/base/tr.h"
#include "views/common/decorations.h"
#include "views/common/parts.h"
#include "views/common/shapes.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lsb {

namespace {

/// An entry's name at the left, and the gist of what it sets at the right. Rows are indented under their table.
class OutlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (index.data(OutlineModel::IsHeadingRole).toBool())
            paintLine(*painter, option.rect.adjusted(space::block, space::gap - 1, -space::gap, 0),
                      index.data().toString(), fontOf(Type::Small, Weight::Strong), colours().faint);
        else
            paintEntry(*painter, option, index);
    }

private:
    /// Takes its room from the left or the right of the line.
    static void paintIcon(QPainter &painter, QRect &line, const QIcon &mark, Qt::Alignment side)
    {
        constexpr int size = space::icon - space::tight;
        mark.paint(&painter, QStyle::alignedRect(Qt::LeftToRight, side | Qt::AlignVCenter, {size, size}, line));
        line.adjust(side == Qt::AlignLeft ? space::icon : 0, 0, side == Qt::AlignLeft ? 0 : -space::icon, 0);
    }

    void paintEntry(QPainter &painter, QStyleOptionViewItem option, const QModelIndex &index) const
    {
        initStyleOption(&option, index);
        const Colours &all = colours();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool showsFocus = option.state.testFlag(QStyle::State_HasFocus) && marksFocus(option.widget);
        if (isSelected || showsFocus)
            paintBox(painter, option.rect.adjusted(space::gap, 0, -space::tight, 0),
                     isSelected ? all.selection : QColor(), showsFocus ? all.accent : QColor());

        QRect line = option.rect.adjusted(
            index.data(OutlineModel::IsRowRole).toBool() ? 2 * space::block : space::block, 0, -space::gap - 2, 0);
        if (!option.icon.isNull())
            paintIcon(painter, line, option.icon, Qt::AlignLeft);
        if (isSelected)
            option.font.setWeight(QFont::DemiBold);

        // The name has the first claim to the room.
        const auto worst = Severity(index.data(OutlineModel::WorstRole).toInt());
        const bool isTimed = index.data(OutlineModel::IsTimedRole).toBool();
        const int marks = space::icon * (int(isTimed) + int(worst != Severity::None));
        const QString detail = index.data(OutlineModel::DetailRole).toString();
        const QFont small = fontOf(Type::Small);
        const int spare = line.width() - marks - QFontMetrics(option.font).horizontalAdvance(option.text) - space::gap;
        const int width =
            std::min(QFontMetrics(small).horizontalAdvance(detail) + 1, std::max(spare, line.width() / 3));
        paintLine(painter, line.adjusted(line.width() - width, 0, 0, 0), detail, small,
                  all.ink(Tone::Faint, isSelected), Qt::AlignRight);
        line.adjust(0, 0, -width - space::tight, 0);
        if (isTimed)
            paintIcon(painter, line, icon("clock", all.ink(Tone::Faint, isSelected)), Qt::AlignRight);
        if (worst != Severity::None)
            paintIcon(painter, line, icon(worst), Qt::AlignRight);
        const bool isOff = option.font.italic() || option.font.strikeOut();
        paintLine(painter, line, option.text, option.font, all.ink(isOff ? Tone::Faint : Tone::Plain, isSelected));
    }
};

} // namespace

OutlinePane::OutlinePane(Session &session)
    : Page(session), m_model(new OutlineModel), m_view(new EntryRowsView(session, m_model, Tr::tr("Outline")))
{
    m_view->setObjectName("outline");
    m_view->setItemDelegate(new OutlineDelegate(m_view));
    m_view->horizontalHeader()->hide();
    m_view->verticalHeader()->setDefaultSectionSize(space::row() - 2);
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->setEmptyText(Tr::tr("No entries yet."));
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->installEventFilter(this);
    m_view->viewport()->setBackgroundRole(QPalette::Window);
    m_view->verticalScrollBar()->setBackgroundRole(QPalette::Window);
    setLayout(column(m_view));
    layout()->setContentsMargins(0, space::gap, 0, 0);

    connect(m_view, &QTableView::activated, this, [&session] { session.showForm(nullptr); });
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (m_view->viewport()->mapFromGlobal(QCursor::pos()).x() < space::block + space::icon)
            setCollapsed(!m_model->isCollapsed(m_model->keyAt(index.row())));
    });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (const Entry *entry = this->session().selectedEntry(); entry && entry->shape == Shape::Row)
            m_view->rearrange([&] { m_model->setCollapsed(snapshot().entries[entry->table].id, false); });
    });
}

void OutlinePane::setCollapsed(bool collapsed)
{
    if (const Entry *entry = session().selectedEntry(); entry && entry->shape == Shape::Table)
        m_view->rearrange([&] { m_model->setCollapsed(entry->id, collapsed); });
}

bool OutlinePane::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (watched != m_view || (key != Qt::Key_Left && key != Qt::Key_Right))
        return false;
    setCollapsed(key == Qt::Key_Left);
    return true;
}

} // namespace lsb
