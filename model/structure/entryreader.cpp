#include "model/structure/entryreader.h"

#include "model/base/parallel.h"
#include "model/structure/commentedout.h"
#include "model/structure/expectationline.h"
#include "model/structure/mixedforms.h"
#include "model/structure/swallowedkey.h"
#include "model/structure/tablereader.h"
#include "parser/cells.h"

namespace lsb {

namespace {

using Kind = Fault::Kind;

bool isTemplateLine(std::string_view code)
{
    return templateLineOf(code) != TemplateLine::None;
}

class SectionReader
{
public:
    SectionReader(const Structure &structure, EntrySet &read, int index) : m_draft(structure, read, index) {}

    void read()
    {
        if (m_draft.kind == SectionKind::Unknown) {
            const std::string_view where = m_draft.section.name.empty()
                                               ? m_draft.structure.line(m_draft.section.begin).code
                                               : m_draft.section.name;
            m_draft.read.faults.push_back({Kind::UnknownSection, m_draft.section.begin, where, m_draft.entryIndex});
        }
        read(isTable() ? Shape::Table : Shape::Horizontal, m_draft.section.statements);
    }

    void read(const FormPart &part)
    {
        m_draft.entry().activity = part.activity;
        m_draft.entry().sharesSection = true;
        read(part.shape, part.statements);
    }

private:
    void read(Shape shape, std::span<const Statement> statements)
    {
        const bool table = shape == Shape::Table;
        m_draft.entry().shape = shape;
        m_draft.entry().values.reserve(table ? 0 : statements.size());
        for (std::size_t i = 0; i < statements.size() && m_draft.read.refusal.isEmpty(); ++i) {
            const Statement &statement = statements[i];
            const Line &line = m_draft.structure.line(statement.line);
            if (line.kind == LineKind::Comment) {
                if (table && !isExpectation(line))
                    i += m_table.readComment(statement) - 1;
            } else if (isTemplateLine(line.code)) {
                m_draft.read.faults.push_back({Kind::Placeholder, statement.line, line.code, m_draft.entryIndex});
                m_draft.entry().incomplete = true;
            } else if (const auto assignment = splitAssignment(line.code);
                       skipsOtherForm(statement, line.code, assignment)) {
                m_draft.entry().incomplete |= !table;
            } else if (table) {
                if (m_table.hasRoomFor(statements.subspan(i)))
                    m_table.readLine(statement, line.code);
            } else {
                readAssignment(statement, line.code, assignment);
            }
        }
        if (std::ssize(m_draft.read.entries) > mostEntries)
            refuseEntries(m_draft.read);
        nameEntry(m_draft.entry());
    }

    /// A run of lines in the form that the section does not have is one mistake.
    bool skipsOtherForm(const Statement &statement, std::string_view code, const std::optional<Assignment> &assignment)
    {
        const bool other = m_draft.entry().shape == Shape::Table
                               ? assignment && findKey(m_draft.kind, assignment->key)
                               : !assignment && (m_inOtherForm || m_draft.isSurelyHeader(code));
        if (other && !m_inOtherForm)
            m_draft.record({Kind::MixedForms, statement.line, code, m_draft.entryIndex});
        m_inOtherForm = other;
        return other;
    }

    bool isTable() const
    {
        int seen = 0;
        for (const Statement &statement : m_draft.section.statements) {
            const Line &line = m_draft.structure.line(statement.line);
            if (line.kind != LineKind::Content || isTemplateLine(line.code))
                continue;
            // A first line that only lacks its = must not turn all the others into faulty rows.
            const auto assignment = splitAssignment(line.code);
            if (assignment && (seen == 0 || findKey(m_draft.kind, assignment->key)))
                return false;
            ++seen;
            if (seen == 2 || m_draft.isSurelyHeader(line.code))
                break;
        }
        return seen > 0;
    }

    void readAssignment(const Statement &statement, std::string_view code, const std::optional<Assignment> &assignment)
    {
        const int index = int(m_draft.entry().values.size());
        Value &value = m_draft.entry().values.emplace_back();
        value.line = statement.line;
        value.branch = statement.branch;
        value.activity = m_draft.activityOf(statement.branch);
        if (assignment && isKeyText(assignment->key))
            readKeyAndValue(*assignment, value, index);
        else
            readWithoutEquals(code, value, index);
        m_draft.entry().incomplete |= !value.spec && m_draft.structure.garbledLines.contains(statement.line);
    }

    /// In `RES_SELECT type==X`, what stands before the = is a key and a part of its value.
    bool isKeyText(std::string_view text) const
    {
        return !text.empty() && (firstWord(text).size() == text.size() || !findKey(m_draft.kind, firstWord(text)));
    }

    void readKeyAndValue(const Assignment &assignment, Value &value, int index)
    {
        value.keyText = assignment.key;
        value.text = assignment.value;
        value.spec = m_draft.lookUp(value.line, value.keyText, index);
        if (value.text.empty())
            value.state = Value::State::Missing;
        if (!value.spec)
            return;
        if (value.text.empty()) {
            m_draft.record(
                {Kind::MissingValue, value.line, m_draft.structure.line(value.line).code, m_draft.entryIndex, index});
        } else if (std::optional<Fault> swallowed = findSwallowedKey(m_draft.structure, value)) {
            swallowed->entry = m_draft.entryIndex;
            swallowed->value = index;
            m_draft.record(*swallowed);
            value.state = Value::State::Unread;
            m_draft.entry().incomplete = true;
        }
    }

    /// Takes `KEY value` and `KEY: value` apart all the same, so that the key does not count as missing.
    void readWithoutEquals(std::string_view code, Value &value, int index)
    {
        const std::string_view word = firstWord(code);
        value.keyText = word.substr(0, word.find(':'));
        const std::string_view rest = spanning(value.keyText, code).substr(value.keyText.size());
        value.text = withoutSeparators(rest.substr(std::min(rest.find_first_not_of(": \t"), rest.size())));
        value.spec = findKey(m_draft.kind, value.keyText);
        value.state = Value::State::Missing;
        m_draft.record({Kind::MissingEquals, value.line, code, m_draft.entryIndex, index});
    }

    SectionDraft m_draft;
    TableReader m_table{m_draft};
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

/// Each with the loose entries before it. The index past the last section stands for the end of the file.
EntrySet readSections(const Structure &structure, std::span<const LooseEntry> loose, int begin, int end)
{
    EntrySet read;
    // Nearly always enough.
    read.entries.reserve(3 * std::size_t(end - begin));
    auto next = std::ranges::lower_bound(loose, begin, {}, &LooseEntry::sectionsBefore);
    for (int index = begin; index < end; ++index) {
        for (; next != loose.end() && next->sectionsBefore == index; ++next)
            read.entries.push_back(next->entry);
        if (index < std::ssize(structure.tree.sections))
            readSection(structure, read, index);
    }
    return read;
}

void append(EntrySet later, EntrySet &all)
{
    const int entries = int(all.entries.size());
    const int headers = int(all.headers.size());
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
    std::vector<LooseEntry> loose = commentedOutSections(structure);
    std::ranges::move(expectationLines(structure), std::back_inserter(loose));
    std::ranges::stable_sort(loose, {},
                             [](const LooseEntry &each) { return std::pair(each.sectionsBefore, each.entry.first); });
    // Nearly always enough, and pages that stay unused cost nothing.
    std::size_t room = structure.tree.sections.size() + loose.size();
    for (const Section &section : structure.tree.sections)
        room += section.statements.size();
    structure.entries.reserve(room);
    std::atomic<qint64> count = 0;
    const auto read = [&](std::size_t begin, std::size_t end) {
        EntrySet run = count > mostEntries ? EntrySet() : readSections(structure, loose, int(begin), int(end));
        count += run.refusal.isEmpty() ? std::ssize(run.entries) : mostEntries + 1;
        return count > mostEntries ? EntrySet() : std::move(run);
    };
    inRuns(structure.tree.sections.size() + 1, read, [&](EntrySet run) { append(std::move(run), structure); });
    if (count > mostEntries)
        refuseEntries(structure);
}

} // namespace lsb
