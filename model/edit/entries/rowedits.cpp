#include "model/edit/entries/rowedits.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/text/layout.h"
#include "model/edit/text/placement.h"
#include "parser/cells.h"

#include <map>
#include <set>

namespace lsb {

namespace {

/// Edits the cells of one line, from left to right.
class LineEditor
{
public:
    LineEditor(const Snapshot &snapshot, LineRef line, const Header &header)
        : m_snapshot(snapshot), m_source(snapshot.text(line.file)), m_line(line), m_header(header),
          m_cells(splitCells(snapshot.line(line).code).cells)
    {
    }

    void set(int column, const CellChange &change, Plan &plan)
    {
        const std::string &text = change.text;
        const std::string_view cell = m_cells[column];
        const std::string_view content = cellContent(cell);
        if (content.empty() && text.empty())
            return;
        const Place place = m_snapshot.placeOf(m_line, cell);
        Plan edit;
        if (!content.empty() && !text.empty() && content.size() != cell.size() && !change.isBare) {
            edit = replaceWords(m_snapshot, m_line, content, text);
        } else {
            // Cells in parentheses may touch their neighbours; bare ones may not.
            const bool touches =
                column > 0 && std::to_address(m_cells[column - 1].end()) == cell.data() && m_changed != column - 1;
            edit.replace(place, (touches ? " " : "") + asCell(*change.key, text));
        }
        plan.add(edit);
        realign(column, widthOf(edit.appliedTo(m_snapshot, place)) - widthOf(m_source.text(place.range)), plan);
        m_changed = column;
    }

    int endColumn() const { return columnAt(m_source, m_source.rangeOf(m_cells.back()).end) + m_overflow; }

    /// `column` is where the first new cell should start, or 0 for just after the last.
    void append(const std::vector<std::pair<std::string, int>> &cells, int column, bool withTabs, Plan &plan) const
    {
        std::string text;
        int at = endColumn();
        for (const auto &[cell, width] : cells) {
            text += withTabs ? "\t" : padding(at, column);
            at = std::max(at + 1, column) + widthOf(cell);
            column += column > 0 ? width + 2 : 0;
            text += cell;
        }
        plan.insert(m_line.file, m_source.rangeOf(m_cells.back()).end, text);
    }

private:
    /// Takes a cell's growth out of the blanks after it, so that what follows stays in its column.
    void realign(int column, int growth, Plan &plan)
    {
        const bool isLast = column + 1 == std::ssize(m_cells);
        const std::string_view next = isLast ? m_snapshot.line(m_line).comment : m_cells[column + 1];
        const Range gap{m_source.rangeOf(m_cells[column]).end, next.empty() ? 0 : m_source.rangeOf(next).begin};
        m_overflow += growth;
        if (next.empty() || m_source.text(gap).find_first_not_of(' ') != std::string_view::npos)
            return;
        // A cell that an earlier, longer value has pushed aside goes back under its heading.
        const int pushed = isLast ? -1 : shiftFromHeading(column + 1);
        const bool keepsColumn = gap.size() > 1 || (pushed == 0 && shiftFromHeading(column) == 0);
        const bool returns = gap.size() == 1 && pushed > 0 && m_overflow < 0;
        const int width = keepsColumn || returns ? std::max(1, gap.size() - m_overflow - (returns ? pushed : 0)) : 1;
        if (!isLast)
            m_overflow += width - gap.size();
        if (width != gap.size())
            plan.replace({m_line.file, gap}, std::string(width, ' '));
    }

    /// How far right of its heading the cell begins. Negative if to the left, or if the header is not aligned.
    int shiftFromHeading(int column) const
    {
        const SourceText &headerSource = m_snapshot.text(m_header.line.file);
        if (!contains(m_snapshot.line(m_header.line).code, "  "))
            return -1;
        return columnAt(m_source, m_source.rangeOf(m_cells[column]).begin)
               - columnAt(headerSource, headerSource.rangeOf(m_header.columns[column].text).begin);
    }

    const Snapshot &m_snapshot;
    const SourceText &m_source;
    LineRef m_line;
    const Header &m_header;
    std::vector<std::string_view> m_cells;
    int m_overflow = 0;
    int m_changed = -1;
};

QString objectionToColumn(const Snapshot &snapshot, const Entry &row, const KeySpec &key)
{
    const Entry &table = snapshot.entries[row.table];
    if (table.incomplete)
        return Tr::tr("The column %1 cannot be added, because some rows of this table could not be read.")
            .arg(key.name());
    const Header &header = snapshot.headers[row.header];
    const auto isShared = [&](LineRef line) {
        const auto isOtherTable = [&](int owner) {
            return snapshot.sectionOf(snapshot.entries[owner]).first != table.first;
        };
        return std::ranges::any_of(snapshot.owners.all(line), isOtherTable);
    };
    const bool hasOneHeader = snapshot.headersOf(table).size() == 1;
    bool sharesLine = isShared(header.line);
    for (const Entry &other : snapshot.rowsOf(table)) {
        if (other.header != row.header || !other.isLive())
            continue;
        if (other.broken)
            return Tr::tr("The column %1 cannot be added while a row of this table does not fit its header.")
                .arg(key.name());
        sharesLine |= isShared(other.first) || (!hasOneHeader && !snapshot.tree.encloses(header.branch, other.branch));
    }
    if (sharesLine)
        return Tr::tr(
                   "The column %1 cannot be added, because some of these lines also belong to another header or table.")
            .arg(key.name());
    return {};
}

/// A column that no other row uses can simply get its twin's name.
bool canRenameColumn(const Snapshot &snapshot, const Entry &row, const CellChange &change)
{
    const Header &header = snapshot.headers[row.header];
    const auto awaitsValue = [&](const Entry &other) {
        return std::ranges::count(snapshot.endDatesOf(other), change.from, &EndDate::key) > 0;
    };
    return change.from != change.key && header.columnOf(change.key) < 0
           && std::ranges::none_of(
               snapshot.rowsOf(snapshot.entries[row.table]),
               [&](const Entry &other) {
                   return &other != &row && other.header == row.header
                          && (other.commentedOut || other.find(change.from->key) || awaitsValue(other));
               });
}

std::string textFor(const RowChange *change, const KeySpec *key)
{
    const std::vector<CellChange> none;
    const std::vector<CellChange> &cells = change ? change->cells : none;
    const auto cell = std::ranges::find(cells, key, &CellChange::key);
    return cell == cells.end() ? "-" : asCell(*key, cell->text);
}

/// Changes the rows of one header.
class TableEditor
{
public:
    TableEditor(const Snapshot &snapshot, const std::vector<RowChange> &rows)
        : m_snapshot(snapshot), m_rows(rows), m_header(snapshot.headers[rows.front().row->header]),
          m_heading(snapshot, m_header.line, m_header)
    {
    }

    Plan plan() &&
    {
        for (const RowChange &change : m_rows) {
            if (change.isNew)
                findColumnsFor(change);
            else
                setOwnCells(change);
        }
        if (!m_added.empty() && !m_plan.isRefused())
            addColumns();
        for (const RowChange &change : m_rows) {
            if (change.isNew)
                insertRow(change);
        }
        return std::move(m_plan);
    }

private:
    bool mayAdd(const Entry &row, const KeySpec *key)
    {
        const QString objection = m_added.empty() ? objectionToColumn(m_snapshot, row, *key) : QString();
        if (!objection.isEmpty())
            m_plan.add(Plan::refused(objection));
        return objection.isEmpty();
    }

    void need(const Entry &row, const KeySpec *key)
    {
        if (std::ranges::count(m_added, key) == 0 && mayAdd(row, key))
            m_added.push_back(key);
    }

    void findColumnsFor(const RowChange &change)
    {
        for (const CellChange &cell : change.cells) {
            if (m_header.columnOf(cell.key) < 0)
                need(*change.row, cell.key);
        }
    }

    void setOwnCells(const RowChange &rowChange)
    {
        const Entry &row = *rowChange.row;
        Q_ASSERT(row.shape == Shape::Row && row.isLive() && !row.broken);
        std::map<int, CellChange> cells;
        for (CellChange change : rowChange.cells) {
            const KeySpec *twin = change.key->twin();
            if (m_header.columnOf(change.from) < 0 && twin && m_header.columnOf(twin) >= 0 && !row.find(twin->key))
                change.from = twin;
            const int from = m_header.columnOf(change.from);
            const int to = m_header.columnOf(change.key);
            const bool lacksColumn = to < 0 && !change.text.empty();
            if (lacksColumn && m_rows.size() == 1 && canRenameColumn(m_snapshot, row, change)
                && mayAdd(row, change.key)) {
                m_heading.set(from, {change.key, std::string(change.key->spelling), change.from}, m_plan);
                cells[from] = change;
                continue;
            }
            if (lacksColumn)
                need(row, change.key);
            if (from != to && from >= 0)
                cells.try_emplace(from, CellChange{change.from, {}, change.from});
            if (to >= 0)
                cells[to] = change;
        }
        LineEditor &editor = m_lines.try_emplace(row.first, m_snapshot, row.first, m_header).first->second;
        for (const auto &[column, change] : cells)
            editor.set(column, change, m_plan);
        m_changeOf[row.first] = &rowChange;
    }

    void addColumns()
    {
        const Entry &model = *m_rows.front().row;
        int widest = m_heading.endColumn();
        for (const Entry &row : m_snapshot.rowsOf(m_snapshot.entries[model.table])) {
            if (row.header == model.header && row.isLive())
                widest = std::max(
                    widest, m_lines.try_emplace(row.first, m_snapshot, row.first, m_header).first->second.endColumn());
        }
        std::vector<std::pair<std::string, int>> cells;
        for (const KeySpec *key : m_added) {
            int width = widthOf(key->spelling);
            for (const RowChange &change : m_rows)
                width = std::max(width, widthOf(textFor(&change, key)));
            cells.emplace_back(key->spelling, width);
        }
        const std::string_view headerCode = m_snapshot.line(m_header.line).code;
        const int column = contains(headerCode, "  ") ? widest + 2 : 0;
        m_heading.append(cells, column, contains(headerCode, "\t"), m_plan);
        for (const auto &[line, editor] : m_lines) {
            for (std::size_t index = 0; index < cells.size(); ++index)
                cells[index].first = textFor(m_changeOf[line], m_added[index]);
            editor.append(cells, column, contains(headerCode, "\t"), m_plan);
        }
    }

    void insertRow(const RowChange &change)
    {
        std::vector<std::string> cells;
        const auto cellFor = [&](const KeySpec *key) { return textFor(&change, key); };
        std::ranges::transform(m_header.columns, std::back_inserter(cells), cellFor, &Column::spec);
        std::ranges::transform(m_added, std::back_inserter(cells), cellFor);
        const LineRef after = lineForRow(m_snapshot, *change.row);
        m_plan.add(insertLines(m_snapshot, after.file, m_snapshot.line(after).whole.end,
                               rowLike(m_snapshot, m_header.line, cells)));
        m_plan.aim.addsEntries = true;
    }

    const Snapshot &m_snapshot;
    const std::vector<RowChange> &m_rows;
    const Header &m_header;
    LineEditor m_heading;
    std::map<LineRef, LineEditor> m_lines;
    std::map<LineRef, const RowChange *> m_changeOf;
    std::vector<const KeySpec *> m_added;
    Plan m_plan;
};

} // namespace

std::string asCell(const KeySpec &key, const std::string &text)
{
    if (text.empty())
        return "-";
    const bool needsParentheses = key.kind == ValueKind::Resources || containsAny(text, " ()=")
                                  || firstWord(text) != text || sameWord(text, "Begin") || sameWord(text, "End");
    return needsParentheses ? '(' + text + ')' : text;
}

Plan setCells(const Snapshot &snapshot, const std::vector<RowChange> &rows)
{
    return TableEditor(snapshot, rows).plan();
}

Plan setCells(const Snapshot &snapshot, const Entry &row, const std::vector<CellChange> &changes)
{
    return setCells(snapshot, {{&row, changes}});
}

Plan removeColumn(const Snapshot &snapshot, const Entry &table, int header, const KeySpec &key)
{
    const int column = snapshot.headers[header].columnOf(&key);
    std::set<LineRef> lines{snapshot.headers[header].line};
    for (const Entry &row : snapshot.rowsOf(table)) {
        if (row.header != header || !row.isLive())
            continue;
        if (const QString objection = lines.size() == 1 ? objectionToColumn(snapshot, row, key) : QString();
            !objection.isEmpty())
            return Plan::refused(objection);
        lines.insert(row.first);
    }
    Plan plan;
    for (const LineRef line : lines) {
        const std::vector<std::string_view> cells = splitCells(snapshot.line(line).code).cells;
        const SourceText &source = snapshot.text(line.file);
        plan.replace({line.file, {source.rangeOf(cells[column - 1]).end, source.rangeOf(cells[column]).end}}, {});
    }
    return plan;
}

std::string rowLike(const Snapshot &snapshot, LineRef model, const std::vector<std::string> &cells)
{
    const SourceText &source = snapshot.text(model.file);
    const std::string_view code = snapshot.line(model).code;
    const std::vector<std::string_view> modelCells = splitCells(code).cells;
    const bool aligned = contains(code, "  ") || contains(code, "\t");
    std::string line(indentationOf(source, snapshot.line(model)));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool hasColumn = aligned && i < modelCells.size();
        const int column = hasColumn ? columnAt(source, source.rangeOf(modelCells[i]).begin) : 0;
        if (i > 0)
            line += padding(widthOf(line), column, contains(code, "\t"));
        line += cells[i];
    }
    return line + '\n';
}

} // namespace lsb
