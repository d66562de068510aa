#pragma once

#include "views/common/tablelayout.h"

#include <QTreeView>

namespace lsb {

/// The table of all results: ruled rows whose text is broken and never cut off. A row can unfold into others, which may
/// have columns of their own.
class Table : public QTreeView
{
    Q_OBJECT

public:
    /// As tall as its rows, on a page that scrolls. Or as its layout says, and it scrolls itself.
    enum class Height { OfRows, OfLayout };

    Table(const QString &objectName, const QString &name, Height height = Height::OfRows);

    /// Without a heading in any column it has no header. What the user has folded or unfolded stays so.
    void present(TableColumns columns, TableRows rows, TableColumns insetColumns = {});
    const TableRows &rows() const { return m_model.rows(); }
    /// All rows, folded or not, with tabs between the cells.
    QString text() const;

signals:
    /// The user has followed a row to its target.
    void followed(quint64 target);
    /// The user has chosen the action of a row, with a click or with Space.
    void acted(quint64 target);
    void edited(int row, const QString &text);
    void ticked(int row, bool isTicked);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    class Delegate;

    bool isLink(const QModelIndex &index) const;
    const TableLayout &layoutOf(const QModelIndex &index) const;
    bool isOnTick(QPoint point) const;
    void toggleTick(const QModelIndex &index);
    int roomOfTicks() const;
    int indentOf(const QModelIndex &index) const;
    int heightOf(const QModelIndex &index) const;
    void click(const QModelIndex &index);
    void noteFold(const QModelIndex &index, bool isUnfolded);
    void fitColumns();
    void fitHeight();

    TableModel m_model;
    Height m_height;
    TableColumns m_insetColumns;
    TableLayout m_layout;
    TableLayout m_insetLayout;
    bool m_hasFolds = false;
    bool m_hasTicks = false;
    bool m_isPresenting = false;
    /// By the text of the row.
    QHash<QString, bool> m_folds;
};

} // namespace lsb
