#include "views/common/tablemodel.h"

namespace lsb {

QString TableRow::text() const
{
    QStringList texts;
    std::ranges::transform(cells, std::back_inserter(texts), &Cell::text);
    return texts.join('\t');
}

bool TableModel::present(TableColumns columns, TableRows rows)
{
    const auto isFlat = [](const TableRow &row) { return row.children.empty(); };
    const bool isInPlace = !rows.empty() && rows.size() == m_rows.size() && columns.size() == m_columns.size()
                           && std::ranges::all_of(rows, isFlat) && std::ranges::all_of(m_rows, isFlat);
    if (!isInPlace)
        beginResetModel();
    m_columns = std::move(columns);
    m_rows = std::move(rows);
    if (isInPlace) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        endResetModel();
    }
    return isInPlace;
}

// The id of an index is one more than the row of its parent.

const TableRow &TableModel::rowAt(const QModelIndex &index) const
{
    return (index.internalId() == 0 ? m_rows : m_rows[index.internalId() - 1].children)[index.row()];
}

const Cell &TableModel::cellAt(const QModelIndex &index) const
{
    static const Cell empty;
    const std::vector<Cell> &cells = rowAt(index).cells;
    return index.column() < std::ssize(cells) ? cells[index.column()] : empty;
}

QModelIndex TableModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex TableModel::parent(const QModelIndex &child) const
{
    return child.internalId() == 0 ? QModelIndex() : createIndex(int(child.internalId() - 1), 0, quintptr(0));
}

int TableModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_rows.size());
    return parent.column() == 0 ? int(rowAt(parent).children.size()) : 0;
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::CheckStateRole && index.column() == 0 && rowAt(index).isTicked)
        return *rowAt(index).isTicked ? Qt::Checked : Qt::Unchecked;
    if (role == Qt::AccessibleDescriptionRole)
        return rowAt(index).text();
    return role == Qt::DisplayRole || role == Qt::EditRole ? cellAt(index).text : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return int((m_columns[section].kind == TableColumn::Kind::Number ? Qt::AlignRight : Qt::AlignLeft)
                   | Qt::AlignVCenter);
    return role == Qt::DisplayRole ? m_columns[section].heading : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags plain = QAbstractItemModel::flags(index);
    return index.isValid() && cellAt(index).isField ? plain | Qt::ItemIsEditable : plain;
}

bool TableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::CheckStateRole && !index.parent().isValid() && data(index, role).isValid()) {
        const bool isTicked = value.toInt() == Qt::Checked;
        m_rows[index.row()].isTicked = isTicked;
        emit dataChanged(index, index, {role});
        emit ticked(index.row(), isTicked);
        return true;
    }
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (value.toString() != cellAt(index).text)
        emit edited(index.row(), value.toString());
    return true;
}

} // namespace lsb
