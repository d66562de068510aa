#include "views/explain/matrixmodel.h"

#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "views/common/decorations.h"
#include "views/common/widgets.h"

#include <cmath>

namespace lsb {

std::vector<MatrixModel::Row> MatrixModel::rowsToShow() const
{
    std::vector<Row> rows;
    for (const Matrix::Line &line : m_matrix->rows()) {
        rows.push_back({&line, false});
        for (const Matrix::Line &part :
             m_unfolded.contains(line.label) ? std::span(line.parts) : std::span<const Matrix::Line>())
            rows.push_back({&part, true});
    }
    return rows;
}

void MatrixModel::present(std::shared_ptr<const Matrix> matrix)
{
    beginResetModel();
    m_matrix = std::move(matrix);
    m_rows = rowsToShow();
    m_range = {std::numeric_limits<double>::max(), 0};
    for (const Cap &cap : m_matrix->limits().caps()) {
        if (cap.resource != m_matrix->resource() || cap.amount == 0)
            continue;
        const double level = std::log(cap.amount);
        m_range = {std::min(m_range.first, level), std::max(m_range.second, level)};
    }
    endResetModel();
}

void MatrixModel::setMinute(int minute)
{
    m_minute = minute;
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void MatrixModel::toggleFold(int row)
{
    const Matrix::Line &line = rowAt(row);
    const int last = row + int(line.parts.size());
    if (line.parts.empty())
        return;
    const bool folds = m_unfolded.remove(line.label);
    if (folds) {
        beginRemoveRows({}, row + 1, last);
        m_rows = rowsToShow();
        endRemoveRows();
    } else {
        m_unfolded << line.label;
        beginInsertRows({}, row + 1, last);
        m_rows = rowsToShow();
        endInsertRows();
    }
    emit headerDataChanged(Qt::Vertical, row, row);
}

int MatrixModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_matrix ? 0 : int(m_matrix->columns().size());
}

Matrix::Cell MatrixModel::cellAt(const QModelIndex &index) const
{
    return m_matrix->cell(rowAt(index.row()), m_matrix->columns()[index.column()], m_minute);
}

QColor MatrixModel::shadeOf(const Matrix::Cell &cell) const
{
    const Colours &all = colours();
    if (cell.ceiling.amount == 0)
        return all.page;
    const double level =
        (std::log(cell.ceiling.amount) - m_range.first) / std::max(m_range.second - m_range.first, 1.0);
    return mixed(all.accent, all.page,
                 float(0.04 + 0.22 * (cell.ceiling.exists() ? std::clamp(level, 0.0, 1.0) : 1.0)));
}

QVariant MatrixModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto description = [&] {
        const Matrix::Line &column = m_matrix->columns()[index.column()];
        constexpr int mostLines = 20;
        QStringList lines = m_matrix->describe(rowAt(index.row()), column, m_minute);
        if (const int more = int(lines.size()) - mostLines; more > 0)
            lines = lines.first(mostLines) << Tr::tr("%n more", nullptr, more);
        return rowAt(index.row()).label + ", " + column.label + '\n' + lines.join('\n');
    };
    switch (role) {
    case Qt::DisplayRole: {
        const Ceiling ceiling = cellAt(index).ceiling;
        return ceiling.isBarred() && ceiling.isCertain ? QString()
                                                       : withDoubt(ceiling, cellText(ceiling, m_matrix->resource()));
    }
    case VariesRole: return cellAt(index).variesByTime || cellAt(index).variesByMember;
    case Qt::TextAlignmentRole: return int(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::BackgroundRole: return shadeOf(cellAt(index));
    case Qt::FontRole: return m_matrix->columns()[index.column()].isTotal ? boldFont() : QVariant();
    case Qt::ToolTipRole: return plainToolTip(description());
    case Qt::AccessibleTextRole: return description();
    default: return {};
    }
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isRow = orientation == Qt::Vertical;
    if (section < 0 || section >= (isRow ? rowCount() : columnCount()))
        return {};
    const Matrix::Line &line = isRow ? rowAt(section) : m_matrix->columns()[section];
    if (role == Qt::ToolTipRole)
        return plainToolTip(isRow && line.count > 1 ? line.label + ' ' + Tr::tr("(%n user(s))", nullptr, line.count)
                                                    : line.label);
    if (role != Qt::DisplayRole)
        return {};
    const QFontMetrics metrics(QApplication::font());
    const QString label = metrics.elidedText(line.label, Qt::ElideRight, metrics.averageCharWidth() * 24);
    if (!isRow)
        return label;
    if (line.parts.empty())
        return QString(m_rows[section].isPart ? 6 : 3, ' ') + label;
    return (m_unfolded.contains(line.label) ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + label;
}

} // namespace lsb
