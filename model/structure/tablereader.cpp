#include "model/structure/tablereader.h"

#include "model/structure/commentedout.h"
#include "model/structure/mixedforms.h"

namespace lsb {

namespace {

using Kind = Fault::Kind;

bool leaveTimeUncovered(const std::vector<HeaderIndex::Reading> &readings, const Activity &activity)
{
    Activity covered = Activity::never();
    for (const HeaderIndex::Reading &reading : readings)
        covered = covered | reading.during;
    return covered.identity() != activity.identity() && activity.exceeds(covered) == Overlap::Certain;
}

void readCells(const Cells &cells, const Header &header, Entry &row)
{
    row.values.reserve(std::ranges::count_if(cells.cells, [](std::string_view cell) { return cell != "-"; }));
    for (std::size_t i = 0; i < cells.cells.size(); ++i) {
        const std::string_view content = cellContent(cells.cells[i]);
        if (!content.empty())
            row.values.push_back({header.columns[i].spec, header.columns[i].text, content, row.first, row.branch,
                                  Value::State::Valid, row.activity});
    }
    nameEntry(row);
}

} // namespace

bool TableReader::hasRoomFor(std::span<const Statement> rest)
{
    const int branch = rest.front().branch;
    const qint64 readings = std::ssize(m_headers.readingsIn(branch));
    if (readings < 2 || std::exchange(m_countedBranch, branch) == branch)
        return true;
    qint64 entries = std::ssize(m_draft.read.entries);
    for (const Statement &statement : rest) {
        if (statement.branch != branch)
            break;
        entries += m_draft.structure.line(statement.line).kind == LineKind::Content ? readings : 0;
    }
    if (entries > mostEntries)
        refuseEntries(m_draft.read);
    return entries <= mostEntries;
}

void TableReader::readLine(const Statement &statement, std::string_view code)
{
    const Cells cells = splitCells(code);
    const std::vector<Reading> &readings = readingsOf(statement, code);

    if (readings.empty())
        return readHeader(statement, code, cells);
    if (m_draft.isSurelyHeader(code)) {
        m_hasSecondHeader = true;
        return m_draft.record({Kind::SecondHeader, statement.line, code, m_draft.entryIndex});
    }
    for (const Reading &reading : readings)
        readRow(statement, code, cells, reading);
    if (m_lacksHeader || m_draft.entry().incomplete || m_coveredBranch == statement.branch)
        return;
    m_coveredBranch = statement.branch;
    m_lacksHeader = leaveTimeUncovered(readings, m_draft.activityOf(statement.branch));
    if (m_lacksHeader)
        m_draft.record({Kind::RowWithoutHeader, statement.line, code, lastEntry()});
}

const std::vector<HeaderIndex::Reading> &TableReader::readingsOf(const Statement &statement, std::string_view code)
{
    const std::vector<Reading> &readings = m_headers.readingsIn(statement.branch);
    const bool hasHeader = !m_draft.read.headers.empty() && m_draft.read.headers.back().section == m_draft.sectionIndex;
    if (!readings.empty() || !hasHeader || !m_draft.activityOf(statement.branch).isNever())
        return readings;
    if (!code.empty() && isHeader(m_draft.kind, code))
        return readings;
    m_lastHeader = {{int(m_draft.read.headers.size()) - 1, m_draft.activityOf(statement.branch)}};
    return m_lastHeader;
}

void TableReader::readHeader(const Statement &statement, std::string_view code, const Cells &cells)
{
    Header header{statement.line, m_draft.sectionIndex, statement.branch, {}};
    const auto known = [&](std::string_view cell) {
        return findKey(m_draft.kind, cell) || nearestKey(m_draft.kind, cell);
    };
    header.broken = m_draft.kind != SectionKind::Unknown && std::ranges::none_of(cells.cells, known);
    // The real header may stand in the file that was not read.
    if (header.broken && !m_draft.entry().incomplete)
        m_draft.record({Kind::MissingHeader, statement.line, code, m_draft.entryIndex});
    if (!header.broken)
        readColumns(cells, header);
    m_draft.read.headers.push_back(std::move(header));
    m_headers.add(int(m_draft.read.headers.size()) - 1);
}

void TableReader::readColumns(const Cells &cells, Header &header)
{
    std::set<std::string> unknown;
    header.columns.reserve(cells.cells.size());
    for (const std::string_view cell : cells.cells) {
        const KeySpec *spec = m_draft.lookUp(header.line, cell, -1);
        const bool repeated =
            !header.broken && (spec ? header.columnOf(spec) >= 0 : !unknown.insert(upperCased(cell)).second);
        header.columns.push_back({spec, cell});
        if (repeated)
            m_draft.record({Kind::DuplicateColumn, header.line, cell, m_draft.entryIndex});
        header.broken |= repeated;
    }
}

Entry &TableReader::addRow(const Statement &statement, const Reading &reading)
{
    Entry &row = m_draft.read.entries.emplace_back();
    row.kind = m_draft.kind;
    row.shape = Shape::Row;
    row.section = m_draft.sectionIndex;
    row.header = reading.header;
    row.table = m_draft.entryIndex;
    row.first = statement.line;
    row.last = statement.line;
    row.branch = statement.branch;
    row.activity = reading.during;
    return row;
}

void TableReader::readRow(const Statement &statement, std::string_view code, const Cells &cells, const Reading &reading)
{
    const Header &header = m_draft.read.headers[reading.header];
    const std::size_t count = cells.cells.size();
    Entry &row = addRow(statement, reading);
    row.broken = header.broken || cells.unclosed || count != header.columns.size();
    const bool continuesRow = row.broken && completesLastRow(code, cells, header);
    m_lastRow = {statement.line, row.broken && !continuesRow ? count : 0, cells.unclosed};
    if (!row.broken)
        return readCells(cells, header, row);
    if (continuesRow)
        return;
    if (cells.unclosed)
        return m_draft.record({Kind::UnclosedParenthesis, statement.line, cells.cells.back(), lastEntry()});
    if (nameColumn(header) == 0)
        row.name = cellContent(cells.cells.front());
    if (!header.broken && !m_hasSecondHeader)
        m_draft.record({count > header.columns.size() ? Kind::TooManyCells : Kind::TooFewCells, statement.line, code,
                        lastEntry()});
}

bool TableReader::completesLastRow(std::string_view code, const Cells &cells, const Header &header) const
{
    const LineRef own = m_draft.read.entries.back().first;
    if (m_lastRow.cells == 0 || own.file != m_lastRow.line.file || own.line != m_lastRow.line.line + 1)
        return false;
    if (m_lastRow.isOpen)
        return code.find(')') < code.find('(');
    return m_lastRow.cells + cells.cells.size() == header.columns.size();
}

int TableReader::readComment(const Statement &statement)
{
    for (const Reading &reading : readingsOf(statement, {})) {
        const Header &header = m_draft.read.headers[reading.header];
        const int lines = commentedOutRowLines(m_draft.structure, statement.line, header);
        if (lines == 0)
            continue;
        Entry &row = addRow(statement, reading);
        row.commentedOut = true;
        row.last.line += lines - 1;
        row.name = commentedOutCell(m_draft.structure, row, nameColumn(header));
        return lines;
    }
    return 1;
}

int TableReader::nameColumn(const Header &header) const
{
    const KeySpec *key = nameKeyOf(m_draft.kind);
    return key ? header.columnOf(key) : -1;
}

} // namespace lsb
