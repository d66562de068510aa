#pragma once

#include "views/common/theme.h"

#include <QAbstractItemModel>

namespace lsb {

// What a Table shows. These are plain values, so any thread can make them.

struct Cell {
    QString text = {};
    /// With Tone::Accent it is a link to its row's target.
    Tone tone = Tone::Plain;
    Weight weight = Weight::Plain;
    /// Of a meter, from 0 to 1.
    std::optional<double> fill = {};
    /// The rank of the service class whose colour it shows, or -1.
    int series = -1;
    /// It can be typed over.
    bool isField = false;
    /// It is a link that does something to its row, and leads nowhere.
    bool isAction = false;
};

struct TableColumn {
    /// Prose gets the room that is left over. A number stands at the right, and is not broken.
    enum class Kind { Text, Prose, Number, Meter };

    QString heading;
    Kind kind = Kind::Text;
};

using TableColumns = std::vector<TableColumn>;

struct TableRow {
    enum class Kind {
        Plain,
        /// The one that matters most.
        Marked,
        Sum,
        /// Its one cell takes the whole width.
        Note,
        /// These two go by the inset columns.
        InsetHeading,
        Inset,
    };

    std::vector<Cell> cells;
    Kind kind = Kind::Plain;
    /// What it leads to, or 0.
    quint64 target = 0;
    /// They have none of their own.
    std::vector<TableRow> children = {};
    bool isUnfolded = false;
    /// With a box before its first cell.
    std::optional<bool> isTicked = {};

    static TableRow note(const QString &text, Tone tone = Tone::Faint) { return {{{text, tone}}, Kind::Note}; }
    /// Then all rows of its table leave room for a mark before them.
    bool indentsAll() const { return !children.empty() && kind != Kind::Note; }
    /// With tabs between the cells.
    QString text() const;
};

using TableRows = std::vector<TableRow>;

class TableModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    /// Rows that are as many as before, and have no children, are changed in place. Returns whether they were.
    bool present(TableColumns columns, TableRows rows);
    const TableColumns &columns() const { return m_columns; }
    const TableRows &rows() const { return m_rows; }
    const TableRow &rowAt(const QModelIndex &index) const;
    /// An empty one where the row has fewer.
    const Cell &cellAt(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return int(m_columns.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// Sets a tick. Of other input it only tells.
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void edited(int row, const QString &text);
    void ticked(int row, bool isTicked);

private:
    TableColumns m_columns;
    TableRows m_rows;
};

} // namespace lsb
