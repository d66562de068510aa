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
    setSelectionMode(ExtendedSelection);
    connect(&session, &Session::filterChanged, this, &EntryRowsView::setFilter);
    setFilter(session.filter());
    connect(this, &QTableView::pressed, this, &EntryRowsView::tellSession);
    connect(&session.workspace(), &Workspace::entryProduced, this,
            [this](EntryId id) { rearrange([&] { m_model->keep(id); }); });
}

void EntryRowsView::refresh()
{
    if (m_telling)
        return;
    rearrange([this] { m_model->setSnapshot(m_session.workspace().snapshot()); });
}

void EntryRowsView::setFilter(const QString &text)
{
    m_filtered = !text.trimmed().isEmpty();
    rearrange([&] { m_model->setFilter(text); });
}

void EntryRowsView::enter()
{
    setFocus();
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (const Entry *entry = m_session.snapshot().entry(m_model->keyAt(row));
            entry && entry->shape != lsb::Shape::Table)
            return m_session.select(entry->id);
    }
}

void EntryRowsView::rearrange(const std::function<void()> &change)
{
    const QScopedValueRollback following(m_following, true);
    const int column = std::max(0, currentIndex().column());
    if (selectionModel()->hasSelection())
        m_model->keep(m_model->keyAt(currentIndex().row()));
    change();
    const bool isCurrent = m_model->keyAt(currentIndex().row()) == m_session.selection();
    if (!isCurrent || selectedEntries() != m_session.selected())
        followSession(column);
}

void EntryRowsView::followSession(int column)
{
    const bool byRows = selectionBehavior() == SelectRows;
    QItemSelection wanted;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const int first = row;
        while (m_session.selected().contains(m_model->keyAt(row)))
            ++row;
        if (row > first)
            wanted.select(m_model->index(first, byRows ? 0 : column),
                          m_model->index(row - 1, byRows ? m_model->columnCount() - 1 : column));
    }
    selectionModel()->setCurrentIndex(m_model->index(m_model->rowOf(m_session.selection()), column),
                                      QItemSelectionModel::NoUpdate);
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
}

std::set<EntryId> EntryRowsView::selectedEntries() const
{
    std::set<EntryId> ids;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (m_model->isSelectable(row))
                ids.insert(m_model->keyAt(row));
        }
    }
    return ids;
}

void EntryRowsView::tellSession()
{
    const std::set<EntryId> ids = m_following ? std::set<EntryId>() : selectedEntries();
    if (ids.empty())
        return;
    const EntryId current = m_model->keyAt(currentIndex().row());
    // Qt is in the middle of its change, which a refresh from the session must not undo.
    const QScopedValueRollback telling(m_telling, true);
    m_session.select(ids, ids.contains(current) ? current : *ids.begin());
}

void EntryRowsView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    tellSession();
}

void EntryRowsView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    if (selectionModel()->isSelected(current))
        tellSession();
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
    painter.drawText(view->viewport()->rect().adjusted(space::block, 0, -space::block, 0),
                     Qt::AlignCenter | Qt::TextWordWrap, text);
}

} // namespace lsb
