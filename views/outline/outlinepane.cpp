#include "views/outline/outlinepane.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lsb {

namespace {

constexpr int iconSize = 16;

/// Indents rows under their table, and draws the badges at the right.
class OutlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QVariantList badges = index.data(OutlineModel::BadgesRole).toList();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        QStyleOptionViewItem inner = option;
        inner.rect.adjust(index.data(OutlineModel::IsRowRole).toBool() ? iconSize : 0, 0,
                          -int(badges.size()) * (iconSize + 2), 0);
        QStyledItemDelegate::paint(painter, inner, index);
        QRect cell(inner.rect.right(), option.rect.center().y() - iconSize / 2 + 1, iconSize, iconSize);
        for (const QVariant &badge : badges) {
            badge.value<QIcon>().paint(painter, cell, Qt::AlignCenter, selected ? QIcon::Selected : QIcon::Normal);
            cell.translate(iconSize + 2, 0);
        }
    }
};

} // namespace

OutlinePane::OutlinePane(Session &session)
    : Page(session), m_model(new OutlineModel), m_view(new EntryRowsView(session, m_model, Tr::tr("Outline"))),
      m_filter(queryEdit(Tr::tr("Filter entries")))
{
    m_view->setObjectName("outline");
    m_filter->setObjectName("outlineFilter");
    m_view->setItemDelegate(new OutlineDelegate(m_view));
    m_view->horizontalHeader()->hide();
    m_view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_view->setEmptyText(
        Tr::tr("The file's sections and rows are listed here. Add the first one from the Entry menu."));
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->installEventFilter(this);
    m_filter->installEventFilter(this);
    setLayout(column(m_filter, wide(m_view)));

    connect(m_filter, &QLineEdit::textChanged, m_view, &EntryRowsView::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, &OutlinePane::enterList);
    connect(m_view, &QTableView::activated, this, [&session] { session.showForm(nullptr); });
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex &index) {
        if (m_view->viewport()->mapFromGlobal(QCursor::pos()).x() < iconSize + 4)
            setCollapsed(!m_model->isCollapsed(m_model->keyAt(index.row())));
    });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (const Entry *entry = this->session().selectedEntry(); entry && entry->shape == Shape::Row)
            m_view->rearrange([&] { m_model->setCollapsed(snapshot().entries[entry->table].id, false); });
    });
    connect(&session.workspace(), &Workspace::aboutToOpen, m_filter, &QLineEdit::clear);
}

void OutlinePane::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void OutlinePane::enterList()
{
    m_view->setFocus();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (const Entry *entry = snapshot().entry(m_model->keyAt(row)); entry && entry->shape != Shape::Table)
            return session().select(entry->id);
    }
}

void OutlinePane::setCollapsed(bool collapsed)
{
    if (const Entry *entry = session().selectedEntry(); entry && entry->shape == Shape::Table)
        m_view->rearrange([&] { m_model->setCollapsed(entry->id, collapsed); });
}

bool OutlinePane::eventFilter(QObject *watched, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (watched == m_filter && key == Qt::Key_Down)
        enterList();
    else if (watched == m_filter && key == Qt::Key_Escape)
        m_filter->clear();
    else if (watched == m_view && (key == Qt::Key_Left || key == Qt::Key_Right))
        setCollapsed(key == Qt::Key_Left);
    else
        return false;
    return true;
}

} // namespace lsb
