#pragma once

#include "model/sheets/csv.h"
#include "views/common/page.h"
#include "views/common/rowsview.h"
#include "views/tables/entrytablemodel.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace lsb {

class CensusCards;
class GrantsPane;

/// The entries of both forms and from all files in one editable table: a summary of all, or those of one kind by key.
class EntryTable : public Page
{
    Q_OBJECT

public:
    enum class Home { OwnTab, Form };
    EntryTable(Session &session, SectionKind kind, Home home);

    /// Shows only the rows of this table.
    void showTable(EntryId table);

    /// The table, whose actions are its context menu.
    EntryRowsView *table() const { return m_view; }

protected:
    void refresh() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *createTools();
    void addCensus();
    void toggleSection(const QModelIndex &index);
    void activate(const QModelIndex &index);
    void submit(EntryId entry, int column, const QString &text);
    QLineEdit *openEditor(const QModelIndex &index);
    void offerAgain(EntryId entry, int column, const QString &text, const QString &reason);
    void showColumns();
    void fitColumns();
    void cycleSort(int column);
    void paste(const QString &title, const Grid &texts);
    void showSum();

    EntryTableModel *m_model;
    EntryRowsView *m_view;
    QCheckBox *m_allColumns;
    /// These two are null in a form.
    CensusCards *m_cards = nullptr;
    GrantsPane *m_grants = nullptr;
    QLabel *m_title = nullptr;
    QLabel *m_sum = nullptr;
    QLabel *m_ending = nullptr;
    EntryId m_shownSelection = 0;
    std::vector<bool> m_shown;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace lsb
