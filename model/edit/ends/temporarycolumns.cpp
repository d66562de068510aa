#include "model/edit/ends/temporarycolumns.h"

#include "model/edit/ends/marks.h"
#include "model/edit/entries/rowedits.h"
#include "model/edit/text/layout.h"
#include "model/edit/text/linelayout.h"

namespace lsb {

namespace {

/// The comment "# lsbedit: header was "NAME USERS SLOTS"".
struct HeaderMark {
    LineRef line;
    std::string_view layout;
};

std::optional<HeaderMark> markOf(const Snapshot &snapshot, const Header &header)
{
    for (LineRef ref{header.line.file, header.line.line - 1};
         ref.line >= 0 && snapshot.line(ref).kind == LineKind::Comment; --ref.line) {
        const std::string_view quoted = afterFirstWord(annotationIn(snapshot.line(ref).comment, "header").value_or(""));
        if (quoted.size() > 2 && quoted.starts_with('"') && quoted.ends_with('"'))
            return HeaderMark{ref, quoted.substr(1, quoted.size() - 2)};
    }
    return std::nullopt;
}

/// The header that the rows under this one had before, or null if they are all new.
const Header *formerHeader(const Snapshot &before, const Snapshot &after, const Entry &row)
{
    for (const Entry &other : after.rowsOf(after.sectionOf(row))) {
        const Entry *old = other.header == row.header ? before.entry(other.id) : nullptr;
        if (old && old->shape == Shape::Row)
            return &before.headers[old->header];
    }
    return nullptr;
}

std::size_t marksIn(const Snapshot &snapshot, const Entry *table)
{
    std::size_t count = 0;
    for (const Entry &row : table ? snapshot.rowsOf(*table) : std::span<const Entry>())
        count += snapshot.endDatesOf(row).size();
    return count;
}

class ColumnSettler
{
public:
    ColumnSettler(const Snapshot &snapshot, const Entry &table, const Header &header, const HeaderMark &mark)
        : m_snapshot(snapshot), m_table(table), m_header(header), m_index(int(&header - snapshot.headers.data())),
          m_mark(mark), m_oldHeadings(cellsOfLayout(mark.layout))
    {
    }

    Plan settle() const
    {
        Plan plan;
        bool isAwaited = false;
        for (std::size_t index = 0; index < m_header.columns.size(); ++index) {
            const Column &column = m_header.columns[index];
            const bool isNew = index >= m_oldHeadings.size();
            if (!column.spec || (!isNew && !isRenamed(column, m_oldHeadings[index])))
                continue;
            if (hasEndDate(column))
                isAwaited = true;
            else if (isEmpty(column) && isNew)
                plan.add(removal(column));
            else if (isEmpty(column))
                plan.replace(m_snapshot.placeOf(m_header.line, column.text), m_oldHeadings[index]);
        }
        if (isAwaited)
            return plan;
        layOut(m_snapshot, m_header.line, Shape::Row, m_mark.layout, plan);
        return plan.add(replaceLines(m_snapshot, {m_mark.line.file, m_snapshot.line(m_mark.line).whole}, {}));
    }

private:
    auto rows() const
    {
        return m_snapshot.rowsOf(m_table)
               | std::views::filter([this](const Entry &row) { return row.header == m_index; });
    }

    bool isRenamed(const Column &column, std::string_view oldHeading) const
    {
        return column.spec->twin() && findKey(m_table.kind, oldHeading) == column.spec->twin();
    }

    bool isEmpty(const Column &column) const
    {
        return std::ranges::all_of(rows(), [&](const Entry &row) { return row.valuesOf(column.spec).empty(); });
    }

    /// Whether one of its cells is to change, or to go with its row.
    bool hasEndDate(const Column &column) const
    {
        return std::ranges::any_of(rows(), [&](const Entry &row) {
            return std::ranges::any_of(m_snapshot.endDatesOf(row), [&](const EndDate &mark) {
                return mark.then ? firstOfPair(mark.key()) == firstOfPair(column.spec)
                                 : !row.valuesOf(column.spec).empty();
            });
        });
    }

    /// Nothing where other tables have these lines too.
    Plan removal(const Column &column) const
    {
        const Plan plan = removeColumn(m_snapshot, m_table, m_index, *column.spec);
        return plan.isRefused() ? Plan() : plan;
    }

    const Snapshot &m_snapshot;
    const Entry &m_table;
    const Header &m_header;
    int m_index;
    HeaderMark m_mark;
    std::vector<std::string> m_oldHeadings;
};

} // namespace

Plan markNewColumns(const Snapshot &before, const Snapshot &after, std::span<const Entry> rows)
{
    std::set<int> seen;
    Plan plan;
    for (const Entry &row : rows | std::views::filter(&Entry::isLive)) {
        const Header *old = seen.insert(row.header).second ? formerHeader(before, after, row) : nullptr;
        const Header &header = after.headers[row.header];
        if (!old || markOf(before, *old) || markOf(after, header)
            || std::ranges::equal(old->columns, header.columns, {}, &Column::spec, &Column::spec))
            continue;
        const std::string layout = layoutOf(wholeLine(before, old->line), Shape::Row, old->columns.size());
        plan.add(commentAbove(after, header.line, "lsbedit: header was \"" + layout + '"'));
    }
    return plan;
}

Plan settleColumns(const Snapshot &before, const Snapshot &after)
{
    if (before.endDates.empty())
        return {};
    Plan plan;
    for (const Entry &table : after.entries) {
        if (table.shape != Shape::Table || marksIn(after, &table) >= marksIn(before, before.entry(table.id)))
            continue;
        for (const Header &header : after.headersOf(table)) {
            if (const std::optional<HeaderMark> mark = markOf(after, header))
                plan.add(ColumnSettler(after, table, header, *mark).settle());
        }
    }
    return plan;
}

} // namespace lsb
