#pragma once

#include "model/workspace/session.h"
#include "views/tables/entrytablemodel.h"

#include <QStyledItemDelegate>

namespace lsb {

/// Paints the cells of entries, and edits them: with choices for a key that has few values, and else in a field with
/// completion.
class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(Session &session, EntryTableModel *model)
        : QStyledItemDelegate(model), m_session(session), m_model(model)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    Session &m_session;
    EntryTableModel *m_model;
};

} // namespace lsb
