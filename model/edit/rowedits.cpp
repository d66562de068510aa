#include "model/edit/rowedits.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/layout.h"
#include "parser/cells.h"

#include <map>
#include <set>

namespace lsb {

namespace {

std::string asCell(const KeySpec &key, const std::string &text)
{
    if (text.empty())
        return "-";
    const bool needsParentheses = key.kind == ValueKind::Resources || containsAny(text, " ()=")
                                  || firstWord(text) != text || sameWord(text, "Begin") || sameWord(text, "End");
    return needsParentheses ? '(' + text + ')' : text;
}

/// Edits the cells of one line, from left to right.
class LineEditor
{
public:
    LineEditor(const Snapshot &snapshot, LineRef line, const Header &header)
        : m_snapshot(snapshot), m_source(snapshot.text(line.file)), m_line(line), m_header(header),
          m_cells(splitCells(snapshot.line(line).code).cells)
    {
    }

    void set(int column, const KeySpec &key, const std::string &text, Plan &plan)
    {
        const std::string_view cell = m_cells[column];
        const std::string_view content = cellContent(cell);
        if (content.empty() && text.empty())
            return;
        const Place place = m_snapshot.placeOf(m_line, cell);
        Plan edit;
        if (!content.empty() && !text.empty() && content.size() != cell.size()) {
            edit = replaceWords(m_snapshot, m_line, content, text);
        } else {
            // Cells in parentheses may touch their neighbours; bare ones may not.
            const bool touches =
                column > 0 && std::to_address(m_cells[column - 1].end()) == cell.data() && m_changed != column - 1;
            edit.replace(place, (touches ? " " : "") + asCell(key, text));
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
        const bool isAligned = gap.size() > 1 || (!isLast && isUnderHeading(column + 1));
        const int width = isAligned ? std::max(1, gap.size() - m_overflow) : 1;
        if (!isLast)
            m_overflow += width - gap.size();
        if (width != gap.size())
            plan.replace({m_line.file, gap}, std::string(width, ' '));
    }

    bool isUnderHeading(int column) const
    {
        const SourceText &headerSource = m_snapshot.text(m_header.line.file);
        return contains(m_snapshot.line(m_header.line).code, "  ")
               && columnAt(m_source, m_source.rangeOf(m_cells[column]).begin)
                      == columnAt(headerSource, headerSource.rangeOf(m_header.columns[column].text).begin);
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

void addColumns(const Snapshot &snapshot, const Entry &row, const std::vector<const CellChange *> &added,
                const LineEditor &own, const LineEditor &heading, Plan &plan)
{
    const Header &header = snapshot.headers[row.header];
    std::map<LineRef, LineEditor> others;
    int widest = std::max(own.endColumn(), heading.endColumn());
    for (const Entry &other : snapshot.rowsOf(snapshot.entries[row.table])) {
        if (other.header != row.header || !other.isLive() || other.first == row.first)
            continue;
        const LineEditor &editor = others.try_emplace(other.first, snapshot, other.first, header).first->second;
        widest = std::max(widest, editor.endColumn());
    }
    const std::string_view headerCode = snapshot.line(header.line).code;
    const int column = contains(headerCode, "  ") ? widest + 2 : 0;
    const auto appendTo = [&](const LineEditor &editor, const std::function<std::string(const CellChange &)> &cellOf) {
        std::vector<std::pair<std::string, int>> cells;
        cells.reserve(added.size());
        for (const CellChange *change : added)
            cells.emplace_back(cellOf(*change),
                               std::max(widthOf(change->key->spelling), widthOf(asCell(*change->key, change->text))));
        editor.append(cells, column, contains(headerCode, "\t"), plan);
    };
    appendTo(heading, [](const CellChange &change) { return std::string(change.key->spelling); });
    appendTo(own, [](const CellChange &change) { return asCell(*change.key, change.text); });
    for (const auto &[line, editor] : others)
        appendTo(editor, [](const CellChange &) { return "-"; });
}

/// A column that no other row uses can simply get its twin's name.
bool canRenameColumn(const Snapshot &snapshot, const Entry &row, const CellChange &change)
{
    const Header &header = snapshot.headers[row.header];
    return change.from != change.key && header.columnOf(change.key) < 0
           && std::ranges::none_of(
               snapshot.rowsOf(snapshot.entries[row.table]),
               [&](const Entry &other) {
                   return &other != &row && other.header == row.header
                          && (other.commentedOut || other.find(change.from->key));
               });
}

} // namespace

Plan setCells(const Snapshot &snapshot, const Entry &row, const std::vector<CellChange> &changes)
{
    Q_ASSERT(row.shape == Shape::Row && row.isLive() && !row.broken);
    const Header &header = snapshot.headers[row.header];
    std::map<int, CellChange> cells;
    std::map<int, const KeySpec *> renamed;
    std::vector<const CellChange *> added;
    for (CellChange change : changes) {
        const CellChange *original = &*std::ranges::find(changes, change.key, &CellChange::key);
        if (header.columnOf(change.from) < 0 && change.key->twin() && header.columnOf(change.key->twin()) >= 0
            && !row.find(change.key->twin()->key))
            change.from = change.key->twin();
        const int from = header.columnOf(change.from);
        const int to = header.columnOf(change.key);
        if (to < 0 && !change.text.empty()) {
            if (const QString objection = objectionToColumn(snapshot, row, *change.key); !objection.isEmpty())
                return Plan::refused(objection);
            if (canRenameColumn(snapshot, row, change)) {
                renamed[from] = change.key;
                cells[from] = change;
                continue;
            }
            added.push_back(original);
        }
        if (from != to && from >= 0)
            cells.try_emplace(from, CellChange{change.from, {}, change.from});
        if (to >= 0)
            cells[to] = change;
    }
    Plan plan;
    LineEditor own(snapshot, row.first, header);
    LineEditor heading(snapshot, header.line, header);
    for (const auto &[column, change] : cells)
        own.set(column, *change.key, change.text, plan);
    for (const auto &[column, key] : renamed)
        heading.set(column, *key, std::string(key->spelling), plan);
    if (!added.empty())
        addColumns(snapshot, row, added, own, heading, plan);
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
