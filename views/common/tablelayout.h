#pragma once

#include "views/common/tablemodel.h"

#include <QPainter>

namespace lsb {

/// Where the cells of rows go, and how they are painted.
class TableLayout
{
public:
    /// The first rows tell how wide each column wants to be. The first gets `indent` more.
    void fit(const TableColumns &columns, const std::vector<const TableRow *> &rows, int left, int width,
             int indent = 0);

    const std::vector<int> &widths() const { return m_widths; }
    int heightOf(const TableRow &row, int indent) const;
    /// `indent` is kept free before the first cell.
    void paint(QPainter &painter, const QRect &rect, const TableRow &row, int indent, bool isSelected) const;

private:
    /// Of the text, within a row that begins at 0.
    QRect roomOf(const TableRow &row, std::size_t column, int indent) const;

    TableColumns m_columns;
    std::vector<int> m_widths;
    int m_left = 0;
    int m_width = 0;
};

} // namespace lsb
