#include "model/structure/entryreader.h"

#include "model/base/parallel.h"
#include "model/base/tr.h"
#include "model/structure/commentedout.h"
#include "model/structure/headerindex.h"
#include "model/structure/mixedforms.h"
#include "model/structure/swallowedkey.h"
#include "parser/cells.h"

#include <unordered_set>

namespace lsb {

namespace {

using Kind = Fault::Kind;
using Reading = HeaderIndex::Reading;

bool isTemplateLine(std::string_view code)
{
    return templateLineOf(code) != TemplateLine::None;
}

void refuseEntries(EntrySet &read)
{
    read.refusal = Tr::tr("Its headers and rows make more entries than the limit of %L1.").arg(mostEntries);
}

void nameEntry(Entry &entry)
{
    for (const Value &value : entry.values) {
        if (value.state != Value::State::Missing && isNameOf(entry, value)) {
            entry.name = value.text;
            return;
        }
    }
}

struct BrokenRow {
    LineRef line;
    /// 0 if it is not broken.
    std::size_t cells = 0;
    bool isOpen = false;
};

class SectionReader
{
public:
    SectionReader(const Structure &structure, EntrySet &read, int index)
        : m_structure(structure), m_read(read), m_section(structure.tree.sections[index]), m_sectionIndex(index),
          m_entryIndex(int(read.entries.size())), m_kind(findSection(m_section.name)),
          m_headers(structure, read.headers)
    {
        Entry &entry = read.entries.emplace_back();
        entry.kind = m_kind;
        entry.section = index;
        entry.first = m_section.begin;
        entry.last = m_section.last;
        entry.branch = m_section.branch;
        entry.activity = activityOf(m_section.branch);
        const bool isBareBegin = !m_section.closed && m_section.statements.empty();
        entry.incomplete = m_section.crossed || m_section.hasUnreadInclude || m_section.hasLostText || isBareBegin;
    }

    void read()
    {
        if (m_kind == SectionKind::Unknown) {
            const std::string_view where =
                m_section.name.empty() ? m_structure.line(m_section.begin).code : m_section.name;
            m_read.faults.push_back({Kind::UnknownSection, m_section.begin, where, m_entryIndex});
        }
        read(isTable() ? Shape::Table : Shape::Horizontal, m_section.statements);
    }

    void read(const FormPart &part)
    {
        section().activity = part.activity;
        section().sharesSection = true;
        read(part.shape, part.statements);
    }

private:
    void read(Shape shape, std::span<const Statement> statements)
    {
        const bool table = shape == Shape::Table;
        section().shape = shape;
        section().values.reserve(table ? 0 : statements.size());
        for (std::size_t i = 0; i < statements.size() && m_read.refusal.isEmpty(); ++i) {
            const Statement &statement = statements[i];
            const Line &line = m_structure.line(statement.line);
            if (line.kind == LineKind::Comment) {
                if (table)
                    i += readComment(statement) - 1;
            } else if (isTemplateLine(line.code)) {
                m_read.faults.push_back({Kind::Placeholder, statement.line, line.code, m_entryIndex});
                section().incomplete = true;
            } else if (skipsOtherForm(statement, line.code)) {
                section().incomplete |= !table;
            } else if (table) {
                if (hasRoomFor(statements.subspan(i)))
                    readTableLine(statement, line.code);
            } else {
                readAssignment(statement, line.code);
            }
        }
        if (std::ssize(m_read.entries) > mostEntries)
            refuseEntries(m_read);
        nameEntry(section());
    }

    Entry &section() { return m_read.entries[m_entryIndex]; }
    int lastEntry() const { return int(m_read.entries.size()) - 1; }
    const Activity &activityOf(int branch) const { return m_structure.tree.branches[branch].activity; }

    /// What an unknown section holds is unknown too, so nothing in it is at fault.
    void record(const Fault &fault)
    {
        if (m_kind != SectionKind::Unknown)
            m_read.faults.push_back(fault);
    }

    /// Only in capitals, since `USERS users` may just lack its =.
    bool isSurelyHeader(std::string_view code) const { return isInCapitals(code) && isHeader(m_kind, code); }

    bool hasOtherForm(std::string_view code)
    {
        const auto assignment = splitAssignment(code);
        if (section().shape == Shape::Table)
            return assignment && findKey(m_kind, assignment->key);
        return !assignment && (m_inOtherForm || isSurelyHeader(code));
    }

    /// A run of lines in the form that the section does not have is one mistake.
    bool skipsOtherForm(const Statement &statement, std::string_view code)
    {
        const bool other = hasOtherForm(code);
        if (other && !m_inOtherForm)
            record({Kind::MixedForms, statement.line, code, m_entryIndex});
        m_inOtherForm = other;
        return other;
    }

    bool isTable() const
    {
        int seen = 0;
        for (const Statement &statement : m_section.statements) {
            const Line &line = m_structure.line(statement.line);
            if (line.kind != LineKind::Content || isTemplateLine(line.code))
                continue;
            // A first line that only lacks its = must not turn all the others into faulty rows.
            const auto assignment = splitAssignment(line.code);
            if (assignment && (seen == 0 || findKey(m_kind, assignment->key)))
                return false;
            ++seen;
            if (seen == 2 || isSurelyHeader(line.code))
                break;
        }
        return seen > 0;
    }

    /// `value` is the index that the value will get, or -1 for a column.
    const KeySpec *lookUp(LineRef line, std::string_view key, int value)
    {
        const KeySpec *spec = findKey(m_kind, key);
        if (!spec) {
            const bool isDialect = m_kind == SectionKind::Limit && sameWord(key, "RESOURCES");
            record({isDialect ? Kind::DialectSyntax : Kind::UnknownKey, line, key, m_entryIndex, value});
        }
        return spec;
    }

    void readAssignment(const Statement &statement, std::string_view code)
    {
        const int index = int(section().values.size());
        Value value{.line = statement.line, .branch = statement.branch, .activity = activityOf(statement.branch)};
        const auto assignment = splitAssignment(code);
        if (assignment && isKeyText(assignment->key))
            readKeyAndValue(*assignment, value, index);
        else
            readWithoutEquals(code, value, index);
        section().incomplete |= !value.spec && m_structure.garbledLines.contains(statement.line);
        section().values.push_back(std::move(value));
    }

    /// In `RES_SELECT type==X`, what stands before the = is a key and a part of its value.
    bool isKeyText(std::string_view text) const
    {
        return !text.empty() && (firstWord(text) == text || !findKey(m_kind, firstWord(text)));
    }

    void readKeyAndValue(const Assignment &assignment, Value &value, int index)
    {
        value.keyText = assignment.key;
        value.text = assignment.value;
        value.spec = lookUp(value.line, value.keyText, index);
        if (value.text.empty())
            value.state = Value::State::Missing;
        if (!value.spec)
            return;
        if (value.text.empty()) {
            record({Kind::MissingValue, value.line, m_structure.line(value.line).code, m_entryIndex, index});
        } else if (std::optional<Fault> swallowed = findSwallowedKey(m_structure, value)) {
            swallowed->entry = m_entryIndex;
            swallowed->value = index;
            record(*swallowed);
            value.state = Value::State::Unread;
            section().incomplete = true;
        }
    }

    /// Takes `KEY value` and `KEY: value` apart all the same, so that the key does not count as missing.
    void readWithoutEquals(std::string_view code, Value &value, int index)
    {
        const std::string_view word = firstWord(code);
        value.keyText = word.substr(0, word.find(':'));
        const std::string_view rest = spanning(value.keyText, code).substr(value.keyText.size());
        value.text = withoutSeparators(rest.substr(std::min(rest.find_first_not_of(": \t"), rest.size())));
        value.spec = findKey(m_kind, value.keyText);
        value.state = Value::State::Missing;
        record({Kind::MissingEquals, value.line, code, m_entryIndex, index});
    }

    /// Looks ahead over the rows of one branch, so that too many are refused before their memory is taken.
    bool hasRoomFor(std::span<const Statement> rest)
    {
        const int branch = rest.front().branch;
        const qint64 readings = std::ssize(m_headers.readingsIn(branch));
        if (readings < 2 || std::exchange(m_countedBranch, branch) == branch)
            return true;
        qint64 entries = std::ssize(m_read.entries);
        for (const Statement &statement : rest) {
            if (statement.branch != branch)
                break;
            entries += m_structure.line(statement.line).kind == LineKind::Content ? readings : 0;
        }
        if (entries > mostEntries)
            refuseEntries(m_read);
        return entries <= mostEntries;
    }

    void readTableLine(const Statement &statement, std::string_view code)
    {
        const Cells cells = splitCells(code);
        const std::vector<Reading> &readings = readingsOf(statement, code);

        if (readings.empty())
            return readHeader(statement, code, cells);
        if (isSurelyHeader(code)) {
            m_hasSecondHeader = true;
            return record({Kind::SecondHeader, statement.line, code, m_entryIndex});
        }
        for (const Reading &reading : readings)
            readRow(statement, code, cells, reading);
        if (m_lacksHeader || section().incomplete || m_coveredBranch == statement.branch)
            return;
        m_coveredBranch = statement.branch;
        m_lacksHeader = leaveTimeUncovered(readings, activityOf(statement.branch));
        if (m_lacksHeader)
            record({Kind::RowWithoutHeader, statement.line, code, lastEntry()});
    }

    /// A row in a branch that never holds has no header in force, but lacks none. It is read with the last.
    const std::vector<Reading> &readingsOf(const Statement &statement, std::string_view code)
    {
        const std::vector<Reading> &readings = m_headers.readingsIn(statement.branch);
        const bool hasHeader = !m_read.headers.empty() && m_read.headers.back().section == m_sectionIndex;
        if (!readings.empty() || !hasHeader || !activityOf(statement.branch).isNever())
            return readings;
        if (!code.empty() && isHeader(m_kind, code))
            return readings;
        m_lastHeader = {{int(m_read.headers.size()) - 1, activityOf(statement.branch)}};
        return m_lastHeader;
    }

    static bool leaveTimeUncovered(const std::vector<Reading> &readings, const Activity &activity)
    {
        Activity covered = Activity::never();
        for (const Reading &reading : readings)
            covered = covered | reading.during;
        return covered.identity() != activity.identity() && activity.exceeds(covered) == Overlap::Certain;
    }

    void readHeader(const Statement &statement, std::string_view code, const Cells &cells)
    {
        Header header{statement.line, m_sectionIndex, statement.branch, {}};
        const auto known = [&](std::string_view cell) { return findKey(m_kind, cell) || nearestKey(m_kind, cell); };
        header.broken = m_kind != SectionKind::Unknown && std::ranges::none_of(cells.cells, known);
        // The real header may stand in the file that was not read.
        if (header.broken && !section().incomplete)
            record({Kind::MissingHeader, statement.line, code, m_entryIndex});
        if (!header.broken)
            readColumns(cells, header);
        m_read.headers.push_back(std::move(header));
        m_headers.add(int(m_read.headers.size()) - 1);
    }

    void readColumns(const Cells &cells, Header &header)
    {
        std::unordered_set<std::string> seen;
        for (const std::string_view cell : cells.cells) {
            header.columns.push_back({lookUp(header.line, cell, -1), cell});
            const bool repeated = !seen.insert(upperCased(cell)).second;
            if (repeated && !header.broken)
                record({Kind::DuplicateColumn, header.line, cell, m_entryIndex});
            header.broken |= repeated;
        }
    }

    Entry &addRow(const Statement &statement, const Reading &reading)
    {
        Entry &row = m_read.entries.emplace_back();
        row.kind = m_kind;
        row.shape = Shape::Row;
        row.section = m_sectionIndex;
        row.header = reading.header;
        row.table = m_entryIndex;
        row.first = statement.line;
        row.last = statement.line;
        row.branch = statement.branch;
        row.activity = reading.during;
        return row;
    }

    void readRow(const Statement &statement, std::string_view code, const Cells &cells, const Reading &reading)
    {
        const Header &header = m_read.headers[reading.header];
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
            return record({Kind::UnclosedParenthesis, statement.line, cells.cells.back(), lastEntry()});
        if (nameColumn(header) == 0)
            row.name = cellContent(cells.cells.front());
        if (!header.broken && !m_hasSecondHeader)
            record({count > header.columns.size() ? Kind::TooManyCells : Kind::TooFewCells, statement.line, code,
                    lastEntry()});
    }

    /// A row that was broken over two lines is one mistake.
    bool completesLastRow(std::string_view code, const Cells &cells, const Header &header) const
    {
        const LineRef own = m_read.entries.back().first;
        if (m_lastRow.cells == 0 || own.file != m_lastRow.line.file || own.line != m_lastRow.line.line + 1)
            return false;
        if (m_lastRow.isOpen)
            return code.find(')') < code.find('(');
        return m_lastRow.cells + cells.cells.size() == header.columns.size();
    }

    static void readCells(const Cells &cells, const Header &header, Entry &row)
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

    /// Returns how many lines it has read: a row that was commented out can be continued.
    int readComment(const Statement &statement)
    {
        for (const Reading &reading : readingsOf(statement, {})) {
            const Header &header = m_read.headers[reading.header];
            const int lines = commentedOutRowLines(m_structure, statement.line, header);
            if (lines == 0)
                continue;
            Entry &row = addRow(statement, reading);
            row.commentedOut = true;
            row.last.line += lines - 1;
            row.name = commentedOutCell(m_structure, row, nameColumn(header));
            return lines;
        }
        return 1;
    }

    int nameColumn(const Header &header) const
    {
        const KeySpec *key = nameKeyOf(m_kind);
        return key ? header.columnOf(key) : -1;
    }

    const Structure &m_structure;
    EntrySet &m_read;
    const Section &m_section;
    int m_sectionIndex;
    int m_entryIndex;
    SectionKind m_kind;
    HeaderIndex m_headers;
    BrokenRow m_lastRow;
    std::vector<Reading> m_lastHeader;
    int m_coveredBranch = -1;
    int m_countedBranch = -1;
    bool m_lacksHeader = false;
    bool m_hasSecondHeader = false;
    bool m_inOtherForm = false;
};

void readSection(const Structure &structure, EntrySet &read, int index)
{
    const std::vector<FormPart> parts = splitMixedForms(structure, structure.tree.sections[index]);
    if (parts.empty())
        SectionReader(structure, read, index).read();
    for (const FormPart &part : parts)
        SectionReader(structure, read, index).read(part);
}

/// Each with the commented-out ones before it. The index past the last section stands for the end of the file.
void readSections(const Structure &structure, std::span<const CommentedOutSection> commentedOut, int begin, int end,
                  EntrySet &read)
{
    auto next = std::ranges::lower_bound(commentedOut, begin, {}, &CommentedOutSection::sectionsBefore);
    for (int index = begin; index < end; ++index) {
        for (; next != commentedOut.end() && next->sectionsBefore == index; ++next)
            read.entries.push_back(next->entry);
        if (index < std::ssize(structure.tree.sections))
            readSection(structure, read, index);
    }
}

void append(EntrySet later, EntrySet &all)
{
    const int entries = int(all.entries.size());
    const int headers = int(all.headers.size());
    if (!all.refusal.isEmpty() || !later.refusal.isEmpty() || entries + std::ssize(later.entries) > mostEntries)
        return refuseEntries(all);
    for (Entry &entry : later.entries) {
        if (entry.shape == Shape::Row) {
            entry.header += headers;
            entry.table += entries;
        }
        all.entries.push_back(std::move(entry));
    }
    for (Fault &fault : later.faults) {
        Q_ASSERT(fault.entry >= 0);
        fault.entry += entries;
        all.faults.push_back(fault);
    }
    std::ranges::move(later.headers, std::back_inserter(all.headers));
}

} // namespace

void readEntries(Structure &structure)
{
    const std::vector<CommentedOutSection> commentedOut = commentedOutSections(structure);
    const int sections = int(structure.tree.sections.size());
    // Nearly always enough, and pages that stay unused cost nothing.
    std::size_t room = sections + commentedOut.size();
    for (const Section &section : structure.tree.sections)
        room += section.statements.size();
    EntrySet later;
    structure.entries.reserve(room);
    later.entries.reserve(room);
    inParallel([&] { readSections(structure, commentedOut, sections / 2, sections + 1, later); },
               [&] { readSections(structure, commentedOut, 0, sections / 2, structure); });
    append(std::move(later), structure);
}

} // namespace lsb
