#include "model/cluster/siblingreader.h"

#include "model/base/codec.h"
#include "model/base/filereader.h"
#include "model/cluster/hostranges.h"
#include "parser/cells.h"

#include <QRegularExpression>

namespace lsb {

namespace {

using Gap = Cluster::Gap;

/// The column that a table needs and this header lacks, or empty.
std::string_view missingColumnOf(const Structure &structure, const Header &header)
{
    static constexpr auto needed =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"UserGroup", "GROUP_NAME"},
                                                                      {"UserGroup", "GROUP_MEMBER"},
                                                                      {"HostGroup", "GROUP_NAME"},
                                                                      {"HostGroup", "GROUP_MEMBER"},
                                                                      {"ComputeUnit", "NAME"},
                                                                      {"ComputeUnit", "MEMBER"},
                                                                      {"User", "USER_NAME"},
                                                                      {"Resource", "RESOURCENAME"}});
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(header.columns, [&](const Column &column) { return sameWord(column.text, name); });
    };
    const std::string_view section = structure.tree.sections[header.section].name;
    if (sameWord(section, "Host") && !has("HOSTNAME") && !has("HOST_NAME"))
        return structure.path(0).endsWith("lsb.hosts") ? "HOST_NAME" : "HOSTNAME";
    for (const auto &[table, column] : needed) {
        if (sameWord(section, table) && !has(column))
            return column;
    }
    return {};
}

/// The first reason why some of its names may be missing.
Cluster::File gapOf(const Structure &structure)
{
    const auto at = [&](Gap gap, LineRef line, std::string_view column = {}) {
        return Cluster::File{structure.path(0), gap, structure.location(line), column};
    };
    if (!structure.refusal.isEmpty())
        return {structure.path(0), Gap::PastLimit};
    const QByteArray &bytes = structure.text(0).bytes();
    if (bytes.count('\r') > 1 && bytes.count('\n') <= 1)
        return {structure.path(0), Gap::LineEnds};
    for (const auto &[line, fault] : structure.tree.faults) {
        if (fault.kind == Syntax::MergeConflict)
            return at(Gap::MergeConflict, line);
        if (fault.kind == Syntax::MissingEndif || fault.kind == Syntax::StrayDirective)
            return at(Gap::UnpairedDirective, line);
        if (fault.kind == Syntax::TextOutsideSection || fault.kind == Syntax::StrayEnd
            || fault.kind == Syntax::TextAfterBegin)
            return at(Gap::StrayText, line);
    }
    for (const IncludeLine &include : structure.sources.includeLines) {
        if (include.outcome != IncludeLine::Outcome::Read)
            return at(Gap::UnreadInclude, include.line);
    }
    for (const Fault &fault : structure.faults) {
        if (fault.kind == Fault::Kind::Placeholder)
            return at(Gap::Placeholder, fault.line);
    }
    for (const Header &header : structure.headers) {
        if (const std::string_view column = missingColumnOf(structure, header); !column.empty())
            return at(Gap::MissingColumn, header.line, column);
    }
    for (const Entry &entry : structure.entries) {
        if (entry.broken && splitCells(structure.line(entry.first).code).unclosed)
            return at(Gap::OpenParenthesis, entry.first);
    }
    return {structure.path(0)};
}

} // namespace

std::string_view Record::operator[](std::string_view key) const
{
    for (const Value &value : m_entry.values | std::views::reverse) {
        if (sameWord(value.keyText, key))
            return value.text;
    }
    if (!m_entry.broken)
        return {};
    // Sites leave trailing cells out. The leading ones still mean what their columns say.
    const std::vector<std::string_view> cells = splitCells(m_structure.line(m_entry.first).code).cells;
    const std::vector<Column> &columns = m_structure.headers[m_entry.header].columns;
    for (std::size_t i = 0; i < std::min(cells.size(), columns.size()); ++i) {
        if (sameWord(columns[i].text, key))
            return cellContent(cells[i]);
    }
    return {};
}

void Record::forEach(std::string_view key,
                     const std::function<void(std::string_view, const Origin &, const Activity &)> &visit) const
{
    const auto originAt = [&](LineRef line) {
        return Origin{m_structure.path(line.file), m_structure.lineNumber(line), key};
    };
    if (m_entry.broken && !(*this)[key].empty())
        visit((*this)[key], originAt(m_entry.first), activity());
    Activity later = Activity::never();
    for (const Value &value : m_entry.values | std::views::reverse) {
        if (!sameWord(value.keyText, key))
            continue;
        if (const Activity holding = value.activity & ~later; holding.isUnknown() || !holding.isNever())
            visit(value.text, originAt(value.line), holding);
        later = value.activity.isUnknown() ? later : later | value.activity;
    }
}

std::string_view Record::subject() const
{
    for (const char *key : {"QUEUE_NAME", "USER_NAME", "HOST_NAME", "HOSTNAME", "GROUP_NAME", "RESOURCENAME", "NAME"}) {
        if (!(*this)[key].empty())
            return (*this)[key];
    }
    return m_entry.shape == Shape::Row ? (*this)[m_structure.headers[m_entry.header].columns.front().text] : "";
}

void Record::noteUnjudged(const QString &file, UnjudgedKeys &unjudged) const
{
    static const QRegularExpression blankInBrackets(R"((?<=[\[(]) | (?=[\])]))");
    const std::string_view section = m_structure.sectionName(m_entry);
    const auto note = [&](std::string_view key, std::string_view text, LineRef line, const Activity &activity) {
        if (text.empty() || text == "-" || isJudged(section, key, text, !activity.isAlways()))
            return;
        const auto [known, isNew] =
            unjudged.try_emplace({file.toStdString(), upperCased(section), std::string(subject()), upperCased(key)},
                                 UnjudgedValue{m_structure.path(line.file), m_structure.lineNumber(line)});
        std::size_t &hash = known->second.hash;
        hash = qHashMulti(hash, toText(text).simplified().remove(blankInBrackets), activity.isUnknown());
        const WeekSet minutes = activity.orAlways().minutes(0);
        for (const Span &span : minutes.spans())
            hash = qHashMulti(hash, span.begin, span.end);
    };
    if (!m_entry.broken) {
        for (const Value &value : m_entry.values)
            note(value.keyText, value.text, value.line, value.activity);
        return;
    }
    for (const Column &column : m_structure.headers[m_entry.header].columns)
        note(column.text, (*this)[column.text], m_entry.first, m_entry.activity);
}

std::optional<QByteArray> SiblingReader::contentOf(const QString &file)
{
    if (!files.paths.contains(file))
        return std::nullopt;
    const FileContent content = files.source->read(files.paths[file]);
    m_cluster.digest = qHash(content.bytes, m_cluster.digest);
    const bool readable = content.error == 0 && !content.bytes.contains('\0');
    m_cluster.files.push_back({.path = files.paths[file],
                               .gap = readable ? Gap::None : Gap::Unreadable,
                               .name = file,
                               .identity = readable ? files.source->identityOf(files.paths[file]) : QString(),
                               .bytes = content.bytes});
    return readable ? std::optional(content.bytes) : std::nullopt;
}

bool SiblingReader::read(const QString &file, const Visitor &visit, std::shared_ptr<const Structure> *kept)
{
    const std::optional<QByteArray> bytes = contentOf(file);
    if (!bytes)
        return false;
    const auto reading = std::make_shared<Structure>();
    Structure &structure = *reading;
    readStructure({files.paths[file], *bytes, {}, m_mappings, {}, files.source}, structure);
    if (kept)
        *kept = reading;
    for (int included = 1; included < structure.fileCount(); ++included)
        m_cluster.digest = qHash(structure.text(included).bytes(), m_cluster.digest);
    std::vector<bool> lacksColumn;
    lacksColumn.reserve(structure.headers.size());
    for (const Header &header : structure.headers)
        lacksColumn.push_back(!missingColumnOf(structure, header).empty());
    for (const Entry &entry : structure.entries | std::views::filter(&Entry::isLive)) {
        if (entry.shape == Shape::Row && lacksColumn[entry.header])
            continue;
        const Record record(structure, entry);
        visit(record);
        record.noteUnjudged(file, m_cluster.unjudged);
    }
    const Cluster::File gap = gapOf(structure);
    Cluster::File &own = m_cluster.files.back();
    own.gap = gap.gap;
    own.location = gap.location;
    own.missingColumn = gap.missingColumn;
    own.lookups = structure.sources.lookups;
    for (int included = 1; included < structure.fileCount(); ++included)
        m_cluster.files.push_back({.path = structure.path(included),
                                   .name = file,
                                   .identity = structure.sources.files[included].identity,
                                   .bytes = structure.text(included).bytes(),
                                   .isIncluded = true});
    return gap.gap == Gap::None;
}

std::vector<std::string> Record::names() const
{
    std::string_view name = subject();
    if (name.ends_with('@'))
        name.remove_suffix(1);
    std::vector<std::string> all =
        isIn("Host") && contains(name, "[") ? expandRange(name, longestRange) : std::vector<std::string>();
    all.emplace_back(name);
    return all;
}

void readStructure(const Cluster &cluster, const Cluster::File &file, Structure &structure)
{
    SourceRequest request{.path = file.path, .bytes = file.bytes, .lookups = file.lookups};
    for (const Cluster::File &each : cluster.files)
        request.openFiles.insert(each.identity, each.bytes);
    readStructure(request, structure);
}

} // namespace lsb
