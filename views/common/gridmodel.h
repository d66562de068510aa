#pragma once

#include <QAbstractTableModel>

#include <functional>

namespace lsb {

/// A read-only table whose cells a function gives, for results that are worked out anew at each refresh.
class GridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Gets the row, the column and the role.
    using Cells = std::function<QVariant(int, int, int)>;

    using QAbstractTableModel::QAbstractTableModel;

    /// The function must own what it reads. The current row stays, if there still is such a row.
    void present(const QStringList &headings, int rows, Cells cells);
    /// For a table of plain texts.
    void present(const QStringList &headings, const QList<QStringList> &rows);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_headings.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headings;
    int m_rows = 0;
    Cells m_cells;
};

} // namespace lsb
