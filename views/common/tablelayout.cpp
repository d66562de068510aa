#include "views/common/tablelayout.h"

#include "views/common/shapes.h"

#include <numeric>

namespace lsb {
namespace {

constexpr int swatchRoom = space::icon;
constexpr int longestMeasured = 200;

QFont fontIn(const TableRow &row, const Cell &cell)
{
    if (row.kind == TableRow::Kind::InsetHeading)
        return fontOf(Type::Small);
    return fontOf(Type::Body, row.kind == TableRow::Kind::Sum ? Weight::Strong : cell.weight);
}

int wantedWidth(const TableColumn &column, std::size_t position, const std::vector<const TableRow *> &rows)
{
    if (column.kind == TableColumn::Kind::Meter)
        return space::letters(16);
    int widest = QFontMetrics(fontOf(Type::Small)).horizontalAdvance(column.heading);
    for (const TableRow *row : rows) {
        if (row->kind == TableRow::Kind::Note || position >= row->cells.size())
            continue;
        const Cell &cell = row->cells[position];
        const int text = QFontMetrics(fontIn(*row, cell)).horizontalAdvance(cell.text.left(longestMeasured));
        widest = std::max(widest, text + (cell.series >= 0 ? swatchRoom : 0) + (cell.isField ? space::page : 0));
    }
    return widest == 0 ? 0 : widest + 2 * space::gap + 2;
}

/// Cuts the widest of the columns that can be broken, until all fit.
void narrow(std::vector<int> &widths, const TableColumns &columns, int room)
{
    const auto totalAt = [&](int most) {
        int total = 0;
        for (std::size_t position = 0; position < widths.size(); ++position)
            total += columns[position].kind == TableColumn::Kind::Number ? widths[position]
                                                                         : std::min(widths[position], most);
        return total;
    };
    int most = room;
    while (most > space::letters(6) && totalAt(most) > room)
        --most;
    for (std::size_t position = 0; position < widths.size(); ++position) {
        if (columns[position].kind != TableColumn::Kind::Number)
            widths[position] = std::min(widths[position], most);
    }
}

/// Each column gets some air, and prose or else the last column the rest.
void widen(std::vector<int> &widths, const TableColumns &columns, int room)
{
    const auto spare = [&] { return room - std::accumulate(widths.begin(), widths.end(), 0); };
    const int air = std::min(space::page, spare() / int(widths.size()));
    for (int &width : widths)
        width += width > 0 ? air : 0;
    auto takers = std::ranges::count(columns, TableColumn::Kind::Prose, &TableColumn::kind);
    for (std::size_t position = 0; position < widths.size(); ++position) {
        if (columns[position].kind == TableColumn::Kind::Prose)
            widths[position] += spare() / int(takers--);
    }
    widths.back() += spare();
}

} // namespace

void TableLayout::fit(const TableColumns &columns, const std::vector<const TableRow *> &rows, int left, int width,
                      int indent)
{
    m_columns = columns;
    m_left = left;
    m_width = width;
    m_widths.clear();
    for (std::size_t position = 0; position < columns.size(); ++position)
        m_widths.push_back(wantedWidth(columns[position], position, rows));
    if (m_widths.empty())
        return;
    if (std::ranges::any_of(rows, &TableRow::indentsAll))
        m_widths.front() += space::icon;
    m_widths.front() += indent;
    narrow(m_widths, columns, width);
    if (std::accumulate(m_widths.begin(), m_widths.end(), 0) < width)
        widen(m_widths, columns, width);
}

QRect TableLayout::roomOf(const TableRow &row, std::size_t column, int indent) const
{
    const int left = m_left + std::accumulate(m_widths.begin(), m_widths.begin() + std::ptrdiff_t(column), 0);
    const int width = row.kind == TableRow::Kind::Note ? m_width : m_widths[column];
    const Cell &cell = row.cells[column];
    const int before = (column == 0 ? indent : 0) + (cell.series >= 0 && !cell.fill ? swatchRoom : 0);
    return QRect(left, space::tight, width, space::line()).adjusted(space::gap + before, 0, -space::gap, 0);
}

int TableLayout::heightOf(const TableRow &row, int indent) const
{
    int height = space::line();
    for (std::size_t column = 0; column < std::min(row.cells.size(), m_widths.size()); ++column) {
        const Cell &cell = row.cells[column];
        height = std::max(height, wrappedHeight(cell.text, fontIn(row, cell), roomOf(row, column, indent).width()));
    }
    const bool hasField = std::ranges::any_of(row.cells, &Cell::isField);
    return height + space::gap + (hasField ? space::gap + 2 : 0);
}

void TableLayout::paint(QPainter &painter, const QRect &rect, const TableRow &row, int indent, bool isSelected) const
{
    const Colours &all = colours();
    const int drop = std::ranges::any_of(row.cells, &Cell::isField) ? space::tight + 1 : 0;
    for (std::size_t column = 0; column < std::min(row.cells.size(), m_widths.size()); ++column) {
        const Cell &cell = row.cells[column];
        QRect room = roomOf(row, column, indent).translated(0, rect.top() + drop);
        if (cell.fill) {
            room.setWidth(std::min(room.width(), space::letters(32)));
            paintMeter(painter, room, *cell.fill, cell.series >= 0 ? all.ofSeries(cell.series) : QColor());
            continue;
        }
        if (cell.series >= 0)
            paintBox(painter,
                     QRect(room.left() - swatchRoom, room.center().y() - space::tight, space::bar + 2, space::bar + 2),
                     all.ofSeries(cell.series), {}, 1, 2);
        if (cell.isField) {
            paintBox(painter, room.adjusted(0, -space::tight - 1, space::gap, space::tight + 1), all.page, all.border);
        }
        room.setBottom(rect.bottom());
        const bool isNumber = m_columns[column].kind == TableColumn::Kind::Number && row.kind != TableRow::Kind::Note;
        const Tone tone = row.kind == TableRow::Kind::InsetHeading ? Tone::Faint : cell.tone;
        paintWrapped(painter, room, cell.text, fontIn(row, cell), all.ink(tone, isSelected && !cell.isField),
                     isNumber ? Qt::AlignRight : Qt::AlignLeft);
    }
    if (row.kind != TableRow::Kind::Note)
        paintHairline(painter, QRect(m_left, rect.top(), m_width, rect.height()), Qt::BottomEdge, all.hairline);
}

} // namespace lsb
