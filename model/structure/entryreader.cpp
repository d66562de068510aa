#include "model/structure/entryreader.h"

#include "model/structure/commentedout.h"
#include "model/structure/mixedforms.h"
#include "model/structure/swallowedkey.h"
#include "parser/cells.h"

#include <unordered_set>

namespace lsb {

namespace {

class SectionReader
{
public:
    SectionReader(Snapshot &snapshot, Findings &findings, int index)
        : m_snapshot(snapshot), m_findings(findings), m_section(snapshot.tree.sections[index]),
          m_entryIndex(int(snapshot.entries.size()))
    {
        Entry entry;
        entry.kind = m_kind = findSection(m_section.name);
        entry.section = m_sectionIndex = index;
        entry.first = m_section.begin;
        entry.last = m_section.last;
        entry.branch = m_section.branch;
        entry.activity = activityOf(m_section.branch);
        entry.incomplete =
            m_section.crossed || m_section.hasUnreadInclude || (!m_section.closed && m_section.statements.empty());
        snapshot.entries.push_back(std::move(entry));
    }

    void read()
    {
        if (m_kind == SectionKind::Unknown)
            m_findings
                .add(Rule::UnknownSection, m_section.begin,
                     m_section.name.empty() ? m_snapshot.line(m_section.begin).code : m_section.name, {m_section.name})
                .suggest(nearestSection(m_section.name));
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
        for (std::size_t i = 0; i < statements.size(); ++i) {
            const Statement &statement = statements[i];
            const Line &line = m_snapshot.line(statement.line);
            if (line.kind == LineKind::Comment) {
                if (table)
                    i += readComment(statement) - 1;
            } else if (isTemplateLine(line.code)) {
                m_findings.add(Rule::TemplatePlaceholder, statement.line, line.code, {line.code});
                section().incomplete = true;
            } else if (skipsOtherForm(statement, line.code)) {
                section().incomplete |= !table;
            } else if (table) {
                readTableLine(statement, line.code);
            } else {
                readAssignment(statement, line.code);
            }
        }
        nameEntry(section());
    }

    Entry &section() { return m_snapshot.entries[m_entryIndex]; }
    const Activity &activityOf(int branch) const { return m_snapshot.tree.branches[branch].activity; }

    static bool isTemplateLine(std::string_view code)
    {
        return (code.starts_with("<%") && code.find("%>") == code.size() - 2) || code.starts_with("{%")
               || (code.starts_with("{{") && code.find("}}") == code.size() - 2);
    }

    /// What an unknown section holds is unknown too, so nothing in it is at fault.
    void report(Rule rule, LineRef line, std::string_view where, Findings::Arguments arguments = {},
                std::string_view correction = {})
    {
        if (m_kind != SectionKind::Unknown)
            m_findings.add(rule, line, where, arguments).correct(correction);
    }

    /// Only in capitals, since `USERS users` may just lack its =.
    bool isSurelyHeader(std::string_view code) const { return isInCapitals(code) && isHeader(m_kind, code); }

    /// A run of lines in the form that the section does not have is one mistake.
    bool skipsOtherForm(const Statement &statement, std::string_view code)
    {
        const auto assignment = splitAssignment(code);
        const bool other = section().shape == Shape::Table ? assignment && findKey(m_kind, assignment->key)
                                                           : !assignment && (m_inOtherForm || isSurelyHeader(code));
        if (other && !m_inOtherForm)
            report(Rule::MixedForms, statement.line, code);
        m_inOtherForm = other;
        return other;
    }

    bool isTable() const
    {
        int seen = 0;
        for (const Statement &statement : m_section.statements) {
            const Line &line = m_snapshot.line(statement.line);
            if (line.kind != LineKind::Content || isTemplateLine(line.code))
                continue;
            // A first line that only lacks its = must not turn all the others into faulty rows.
            const auto assignment = splitAssignment(line.code);
            if (assignment && (seen == 0 || findKey(m_kind, assignment->key)))
                return false;
            if (++seen == 2 || isSurelyHeader(line.code))
                break;
        }
        return seen > 0;
    }

    const KeySpec *lookUp(LineRef line, std::string_view key)
    {
        const KeySpec *spec = findKey(m_kind, key);
        if (spec || m_kind == SectionKind::Unknown)
            return spec;
        if (m_kind == SectionKind::Limit && sameWord(key, "RESOURCES")) {
            m_findings.add(Rule::DialectSyntax, line, key, {key});
        } else {
            const KeySpec *meant = nearestKey(m_kind, key);
            m_findings.add(Rule::UnknownKey, line, key, {key, sectionSpec(m_kind).spelling})
                .suggest(meant ? meant->spelling : "");
        }
        return nullptr;
    }

    void readAssignment(const Statement &statement, std::string_view code)
    {
        Value value{
            nullptr, {}, {}, statement.line, statement.branch, Value::State::Valid, activityOf(statement.branch)};
        const auto assignment = splitAssignment(code);
        const bool hasKey =
            assignment && !assignment->key.empty()
            && (firstWord(assignment->key) == assignment->key || !findKey(m_kind, firstWord(assignment->key)));
        if (hasKey) {
            value.keyText = assignment->key;
            value.text = assignment->value;
            value.spec = lookUp(statement.line, value.keyText);
            if (value.text.empty()) {
                value.state = Value::State::Missing;
                if (value.spec)
                    report(Rule::MissingValue, statement.line, code, {value.keyName()});
            } else if (value.spec && reportSwallowedKey(value, m_findings)) {
                value.state = Value::State::Unread;
                section().incomplete = true;
            }
        } else {
            value.keyText = firstWord(code).substr(0, firstWord(code).find(':'));
            value.text = withoutSeparators(code.substr(
                std::min(code.find_first_not_of(": \t", value.keyText.data() - code.data() + value.keyText.size()),
                         code.size())));
            value.spec = findKey(m_kind, value.keyText);
            value.state = Value::State::Missing;
            report(Rule::MissingEquals, statement.line, code, {},
                   value.spec && !value.text.empty() ? std::string(value.keyText) + " = " + std::string(value.text)
                                                     : "");
        }
        section().values.push_back(std::move(value));
    }

    /// The headers that are in force at some time together with the branch.
    std::vector<int> headersFor(int branch) const
    {
        std::vector<int> found;
        for (const int index : m_headers) {
            const int own = m_snapshot.headers[index].branch;
            if (m_snapshot.tree.encloses(own, branch))
                return {index};
            if (m_snapshot.tree.encloses(branch, own) || activityOf(own).overlaps(activityOf(branch)) != Overlap::Never)
                found.push_back(index);
        }
        return found;
    }

    void readTableLine(const Statement &statement, std::string_view code)
    {
        const Cells cells = splitCells(code);
        const std::vector<int> headers = headersFor(statement.branch);
        if (headers.empty())
            return readHeader(statement, code, cells);
        if (isSurelyHeader(code)) {
            m_hasSecondHeader = true;
            return report(Rule::SecondHeader, statement.line, code);
        }
        Activity covered = Activity::never();
        for (const int header : headers) {
            readRow(statement, code, cells, header);
            covered =
                headers.size() == 1 ? m_snapshot.entries.back().activity : covered | m_snapshot.entries.back().activity;
        }
        if (covered.identity() != activityOf(statement.branch).identity()
            && activityOf(statement.branch).exceeds(covered) == Overlap::Certain && !section().incomplete
            && !std::exchange(m_lacksHeader, true))
            report(Rule::RowWithoutHeader, statement.line, code);
    }

    void readHeader(const Statement &statement, std::string_view code, const Cells &cells)
    {
        Header header{statement.line, m_sectionIndex, statement.branch, {}};
        const auto known = [&](std::string_view cell) { return findKey(m_kind, cell) || nearestKey(m_kind, cell); };
        if (m_kind != SectionKind::Unknown && std::ranges::none_of(cells.cells, known)) {
            header.broken = true;
            // The real header may stand in the file that was not read.
            if (!section().incomplete)
                report(Rule::MissingHeader, statement.line, code);
        }
        std::unordered_set<std::string> seen;
        for (const std::string_view cell : header.broken ? std::vector<std::string_view>() : cells.cells) {
            header.columns.push_back({lookUp(statement.line, cell), cell});
            if (!seen.insert(upperCased(cell)).second && !std::exchange(header.broken, true))
                report(Rule::DuplicateColumn, statement.line, cell, {cell});
        }
        m_headers.push_back(int(m_snapshot.headers.size()));
        m_snapshot.headers.push_back(std::move(header));
    }

    Entry newRow(const Statement &statement, int header)
    {
        Entry row;
        row.kind = m_kind;
        row.shape = Shape::Row;
        row.section = m_sectionIndex;
        row.header = header;
        row.table = m_entryIndex;
        row.first = row.last = statement.line;
        row.branch = statement.branch;
        row.activity = activityOf(statement.branch);
        if (!m_snapshot.tree.encloses(m_snapshot.headers[header].branch, statement.branch))
            row.activity = row.activity & activityOf(m_snapshot.headers[header].branch);
        return row;
    }

    void readRow(const Statement &statement, std::string_view code, const Cells &cells, int headerIndex)
    {
        const Header &header = m_snapshot.headers[headerIndex];
        const std::size_t count = cells.cells.size();
        Entry row = newRow(statement, headerIndex);
        row.broken = header.broken || cells.unclosed || count != header.columns.size();
        if (cells.unclosed)
            report(Rule::UnclosedParenthesis, statement.line, cells.cells.back());
        else if (row.broken && !header.broken && !m_hasSecondHeader)
            report(count > header.columns.size() ? Rule::TooManyCells : Rule::TooFewCells, statement.line, code,
                   {std::to_string(count), std::to_string(header.columns.size())});
        if (!row.broken)
            row.values.reserve(std::ranges::count_if(cells.cells, [](std::string_view cell) { return cell != "-"; }));
        for (std::size_t i = 0; i < count && !row.broken; ++i) {
            if (const std::string_view content = cellContent(cells.cells[i]); !content.empty())
                row.values.push_back({header.columns[i].spec, header.columns[i].text, content, statement.line,
                                      statement.branch, Value::State::Valid, row.activity});
        }
        nameEntry(row);
        if (row.broken && !cells.unclosed && nameColumn(header) == 0)
            row.name = cellContent(cells.cells.front());
        m_snapshot.entries.push_back(std::move(row));
    }

    /// Returns how many lines it has read: a row that was commented out can be continued.
    int readComment(const Statement &statement)
    {
        const std::vector<int> headers = headersFor(statement.branch);
        if (headers.empty())
            return 1;
        const Header &header = m_snapshot.headers[headers.front()];
        const int lines = commentedOutRowLines(m_snapshot, statement.line, header);
        if (lines == 0)
            return 1;
        Entry row = newRow(statement, headers.front());
        row.commentedOut = true;
        row.last.line += lines - 1;
        row.name = commentedOutCell(m_snapshot, row, nameColumn(header));
        m_snapshot.entries.push_back(std::move(row));
        return lines;
    }

    int nameColumn(const Header &header) const
    {
        const KeySpec *key = m_kind == SectionKind::Unknown ? nullptr : findKey(m_kind, sectionSpec(m_kind).nameKey);
        return key ? header.columnOf(key) : -1;
    }

    void nameEntry(Entry &entry) const
    {
        for (const Value &value : entry.values) {
            if (value.state != Value::State::Missing && isNameOf(entry, value)) {
                entry.name = value.text;
                return;
            }
        }
    }

    Snapshot &m_snapshot;
    Findings &m_findings;
    const Section &m_section;
    int m_entryIndex;
    int m_sectionIndex;
    SectionKind m_kind;
    std::vector<int> m_headers;
    bool m_lacksHeader = false;
    bool m_hasSecondHeader = false;
    bool m_inOtherForm = false;
};

void recordOwners(Snapshot &snapshot)
{
    for (const Source &source : snapshot.sources.texts)
        snapshot.owners.emplace_back(source.text->lines().size(), -1);
    for (const Entry &entry : snapshot.entries) {
        const auto own = [&](LineRef ref) { snapshot.owners[ref.file][ref.line] = snapshot.indexOf(entry); };
        own(entry.first);
        own(entry.last);
        for (LineRef ref = entry.first; ref.file == entry.last.file && ref.line < entry.last.line; ++ref.line)
            own(ref);
        if (entry.shape != Shape::Row && entry.section >= 0) {
            for (const Statement &statement : snapshot.tree.sections[entry.section].statements)
                own(statement.line);
        }
    }
    for (const Entry &entry : snapshot.entries | std::views::filter(&Entry::sharesSection)) {
        for (const Value &value : entry.values)
            snapshot.owners[value.line.file][value.line.line] = snapshot.indexOf(entry);
    }
}

} // namespace

void readEntries(Snapshot &snapshot, Findings &findings)
{
    const auto commentedOut = commentedOutSections(snapshot);
    auto next = commentedOut.begin();
    std::size_t statements = 0;
    for (const Section &section : snapshot.tree.sections)
        statements += section.statements.size();
    // At most this many, so that entries never move; pages that stay unused cost nothing.
    snapshot.entries.reserve(statements + snapshot.tree.sections.size() + commentedOut.size());
    for (int index = 0; index <= std::ssize(snapshot.tree.sections); ++index) {
        for (; next != commentedOut.end() && next->sectionsBefore == index; ++next)
            snapshot.entries.push_back(next->entry);
        if (index == std::ssize(snapshot.tree.sections))
            break;
        const std::vector<FormPart> parts = splitMixedForms(snapshot, snapshot.tree.sections[index]);
        if (parts.empty())
            SectionReader(snapshot, findings, index).read();
        for (const FormPart &part : parts)
            SectionReader(snapshot, findings, index).read(part);
    }
    recordOwners(snapshot);
}

} // namespace lsb
