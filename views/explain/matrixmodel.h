#pragma once

#include "model/ask/matrix.h"

#include <QAbstractTableModel>
#include <QSet>

namespace lsb {

/// A matrix at one minute, with some of its groups unfolded.
class MatrixModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// Whether a cell has other amounts at other times, or for some members.
    static constexpr int VariesRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void present(std::shared_ptr<const Matrix> matrix);
    void setMinute(int minute);
    /// Null until one is presented.
    const std::shared_ptr<const Matrix> &matrix() const { return m_matrix; }
    const Matrix::Line &rowAt(int row) const { return *m_rows[row].line; }
    Matrix::Cell cellAt(const QModelIndex &index) const;
    /// Does nothing for a row whose members are alike.
    void toggleFold(int row);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        const Matrix::Line *line;
        bool isPart;
    };

    std::vector<Row> rowsToShow() const;
    QColor shadeOf(const Matrix::Cell &cell) const;

    std::shared_ptr<const Matrix> m_matrix;
    std::vector<Row> m_rows;
    QSet<QString> m_unfolded;
    int m_minute = 0;
    /// The logarithms of the least and the greatest amount above 0.
    std::pair<double, double> m_range;
};

} // namespace lsb
