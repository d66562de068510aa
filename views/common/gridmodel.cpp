#include "views/common/gridmodel.h"

#include "views/common/decorations.h"

namespace lsb {

void GridModel::present(const QStringList &headings, int rows, Cells cells)
{
    if (headings != m_headings) {
        beginResetModel();
        std::tie(m_headings, m_rows, m_cells) = std::tuple(headings, rows, std::move(cells));
        return endResetModel();
    }
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    m_cells = std::move(cells);
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount() - 1));
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

void GridModel::present(const QStringList &headings, const QList<QStringList> &rows)
{
    present(headings, int(rows.size()), [rows](int row, int column, int role) {
        return role == Qt::DisplayRole ? rows[row].value(column) : QVariant();
    });
}

QVariant GridModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    return role == Qt::ToolTipRole ? plainToolTip(m_cells(index.row(), index.column(), Qt::DisplayRole).toString())
                                   : m_cells(index.row(), index.column(), role);
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

} // namespace lsb
