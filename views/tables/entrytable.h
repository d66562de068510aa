#pragma once

#include "views/common/page.h"
#include "views/common/rowsview.h"
#include "views/tables/entrytablemodel.h"

#include <QCheckBox>
#include <QLineEdit>

namespace lsb {

/// All entries of one kind, of both forms and from all files, in one editable table.
class EntryTable : public Page
{
    Q_OBJECT

public:
    EntryTable(Session &session, SectionKind kind);

    /// The table, whose actions are its context menu.
    QWidget *table() const { return m_view; }

protected:
    void refresh() override;

private:
    void submit(EntryId entry, const KeySpec *key, const QString &text);
    QLineEdit *openEditor(const QModelIndex &index);
    void offerAgain(EntryId entry, const KeySpec *key, const QString &text, const QString &reason);
    void showColumns();
    void cycleSort(int column);

    EntryTableModel *m_model;
    EntryRowsView *m_view;
    QCheckBox *m_allColumns;
    std::vector<bool> m_shown;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace lsb
