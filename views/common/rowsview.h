#pragma once

#include "model/workspace/session.h"
#include "views/common/snapshotrowsmodel.h"

#include <QTableView>

namespace lsb {

/// A table of entries whose selected rows are the shared selection.
class EntryRowsView : public QTableView
{
    Q_OBJECT

public:
    EntryRowsView(Session &session, SnapshotRowsModel *model, const QString &name);

    using QTableView::edit;
    using QTableView::sizeHintForColumn;

    /// Brings the rows and the current one up to date.
    void refresh();
    void setFilter(const QString &text);
    /// Takes the focus, and selects the first entry that is no table.
    void enter();
    /// Runs a change of the model's rows, which must not be taken for the user's choice of another entry.
    void rearrange(const std::function<void()> &change);
    /// Shown while there are no rows and no filter.
    void setEmptyText(const QString &text) { m_emptyText = text; }

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    // A closed editor is hidden, and lives on until the event loop deletes it. What it still signals comes too late.
    void commitData(QWidget *editor) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    void focusInEvent(QFocusEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    std::set<EntryId> selectedEntries() const;
    void followSession(int column);
    void tellSession();

    Session &m_session;
    SnapshotRowsModel *m_model;
    QString m_emptyText;
    bool m_following = false;
    bool m_telling = false;
    bool m_filtered = false;
};

/// Says in an empty view what belongs there.
void paintEmptyText(QAbstractItemView *view, const QString &text);

} // namespace lsb
