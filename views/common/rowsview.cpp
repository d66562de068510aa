#include "views/common/rowsview.h"

#include "model/base/tr.h"
#include "views/common/widgets.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QTimer>

namespace lsb {

EntryRowsView::EntryRowsView(Session &session, SnapshotRowsModel *model, const QString &name)
    : m_session(session), m_model(model)
{
    model->setParent(this);
    QTableView::setModel(model);
    styleAsList(this, name);
    setSelectionMode(SingleSelection);
    connect(this, &QTableView::pressed, this,
            [this](const QModelIndex &index) { m_session.select(m_model->keyAt(index.row())); });
    connect(&session.workspace(), &Workspace::entryProduced, this,
            [this](EntryId id) { rearrange([&] { m_model->keep(id); }); });
}

void EntryRowsView::refresh()
{
    rearrange([this] { m_model->setSnapshot(m_session.workspace().snapshot()); });
}

void EntryRowsView::setFilter(const QString &text)
{
    m_filtered = !text.trimmed().isEmpty();
    rearrange([&] { m_model->setFilter(text); });
}

void EntryRowsView::rearrange(const std::function<void()> &change)
{
    const QScopedValueRollback following(m_following, true);
    const int column = std::max(0, currentIndex().column());
    if (selectionModel()->hasSelection())
        m_model->keep(m_model->keyAt(currentIndex().row()));
    change();
    if (m_model->keyAt(currentIndex().row()) == m_session.selection() && selectionModel()->hasSelection())
        return;
    const int row = m_model->rowOf(m_session.selection());
    const auto extent = selectionBehavior() == SelectRows ? QItemSelectionModel::Rows : QItemSelectionModel::NoUpdate;
    if (row < 0)
        selectionModel()->clear();
    else
        selectionModel()->setCurrentIndex(m_model->index(row, column), QItemSelectionModel::ClearAndSelect | extent);
}

void EntryRowsView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (m_following || !current.isValid())
        return;
    // Other views hear of it only after this one has finished its own change of row.
    selectionModel()->select(current, QItemSelectionModel::ClearAndSelect);
    m_session.select(m_model->keyAt(current.row()));
}

void EntryRowsView::commitData(QWidget *editor)
{
    if (!editor->isHidden())
        QTableView::commitData(editor);
}

void EntryRowsView::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    if (!editor || !editor->isHidden())
        QTableView::closeEditor(editor, hint);
}

void EntryRowsView::focusInEvent(QFocusEvent *event)
{
    // Qt makes the first row current on focus, which is no choice of the user's.
    const QScopedValueRollback following(m_following, true);
    QTableView::focusInEvent(event);
}

void EntryRowsView::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    // The selection may have moved while this was hidden. The rows have no places until the layout is done.
    QTimer::singleShot(0, this, [this] { scrollTo(currentIndex()); });
}

void EntryRowsView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    paintEmptyText(this, m_filtered ? Tr::tr("Nothing matches the filter.") : m_emptyText);
}

void paintEmptyText(QAbstractItemView *view, const QString &text)
{
    if (view->model()->rowCount() > 0)
        return;
    QPainter painter(view->viewport());
    painter.setPen(view->palette().placeholderText().color());
    painter.drawText(view->viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace lsb
