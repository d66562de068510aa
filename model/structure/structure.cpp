#include "model/structure/structure.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/characters.h"
#include "model/structure/entryreader.h"
#include "model/structure/expectationline.h"
#include "model/structure/temporaryvalues.h"

#include <QFileInfo>

namespace lsb {

QStringList Structure::paths() const
{
    QStringList all;
    std::ranges::transform(sources.files, std::back_inserter(all), &SourceFile::path);
    return all;
}

QString Structure::location(LineRef ref) const
{
    return QFileInfo(path(ref.file)).fileName() + ':' + QString::number(lineNumber(ref));
}

Place Structure::placeOf(LineRef ref) const
{
    return placeOf(ref, line(ref).code.empty() ? line(ref).comment : line(ref).code);
}

Place Structure::placeOf(Subject subject) const
{
    return subject.value ? placeOf(subject.value->line, subject.value->text) : placeOf(subject.entry->first);
}

int Structure::indexOf(const Entry &entry) const
{
    Q_ASSERT(&entry >= entries.data() && &entry < entries.data() + entries.size());
    return int(&entry - entries.data());
}

const Entry *Structure::entryAt(LineRef ref) const
{
    const int owner = owners.first(ref);
    return owner < 0 ? nullptr : &entries[owner];
}

const Value *Structure::valueAt(const Entry &entry, Place place) const
{
    const LineRef ref = lineAt(place);
    for (const Value &value : entry.values) {
        if (value.line != ref)
            continue;
        if (entry.shape == Shape::Horizontal || placeOf(ref, value.text).range.contains(place.range.begin))
            return &value;
    }
    return nullptr;
}

Subject Structure::subjectOf(const Fault &fault) const
{
    if (fault.entry < 0)
        return {};
    const Entry &entry = entries[fault.entry];
    return {&entry, fault.value < 0 ? nullptr : &entry.values[fault.value]};
}

std::vector<const Entry *> Structure::readingsOf(const Entry &entry) const
{
    std::vector<const Entry *> readings;
    for (const int index : owners.all(entry.first)) {
        const Entry &other = entries[index];
        const bool sameText = other.first == entry.first && other.shape == entry.shape;
        if (sameText && sectionOf(other).first == sectionOf(entry).first)
            readings.push_back(&other);
    }
    return readings;
}

std::span<const Entry> Structure::rowsOf(const Entry &table) const
{
    if (table.shape != Shape::Table)
        return {};
    const auto first = entries.begin() + indexOf(table) + 1;
    return {first, std::find_if(first, entries.end(), [](const Entry &e) { return e.shape != Shape::Row; })};
}

const Entry *Structure::entry(EntryId id) const
{
    const auto index = std::ranges::lower_bound(indexOfId, std::pair(id, 0));
    return index == indexOfId.end() || index->first != id ? nullptr : &entries[index->second];
}

std::span<const Header> Structure::headersOf(const Entry &table) const
{
    const auto found = std::ranges::equal_range(headers, table.section, {}, &Header::section);
    return {found.begin(), found.end()};
}

std::span<const EndDate> Structure::endDatesOf(const Entry &entry) const
{
    return std::ranges::equal_range(endDates, &entry, {}, &EndDate::entry);
}

std::string_view Structure::sectionName(const Entry &entry) const
{
    return entry.kind == SectionKind::Unknown ? tree.sections[entry.section].name : sectionSpec(entry.kind).spelling;
}

QString Structure::title(const Entry &entry) const
{
    constexpr std::size_t longest = 80;
    if (!entry.name.empty())
        return toText(entry.name.substr(0, longest));
    if (entry.isExpectation())
        return statementOf(line(entry.first)).empty()
                   ? sectionSpec(entry.kind).label()
                   : toText(simplified(statementOf(line(entry.first)).substr(0, longest)));
    if (entry.kind == SectionKind::Unknown)
        return toText(sectionName(entry).substr(0, longest));
    if (entry.shape == Shape::Table)
        return Tr::tr("%1 (table)").arg(sectionSpec(entry.kind).label());
    if (entry.shape == Shape::Horizontal)
        return Tr::tr("%1 (no name)").arg(sectionSpec(entry.kind).label());
    std::vector<std::string> consumers;
    for (const Value &value : entry.values) {
        if (value.spec && value.spec->isConsumer())
            consumers.push_back(simplified(value.text.substr(0, longest)));
    }
    return consumers.empty() ? Tr::tr("(row without a name)") : '(' + toText(joined(consumers, ", ")) + ')';
}

void readStructure(const SourceRequest &request, Structure &structure)
{
    Q_ASSERT(structure.sources.files.empty());
    structure.sources = loadSources(request);
    structure.refusal = structure.sources.refusal;
    if (!structure.refusal.isEmpty())
        return;
    structure.tree = parseTree(structure.sources.texts);
    const auto isTooDeep = [](const TreeFault &found) { return found.fault.kind == Syntax::TooDeep; };
    if (std::ranges::any_of(structure.tree.faults, isTooDeep)) {
        structure.refusal =
            Tr::tr("#if blocks or parentheses are nested deeper than the limit of %1 levels.").arg(maximumNesting);
        return;
    }
    findGarbledLines(structure);
    structure.annotatedLines = findAnnotatedLines(structure);
    readEntries(structure);
    if (!structure.refusal.isEmpty()) {
        structure.entries.clear();
        structure.faults.clear();
        return;
    }
    structure.owners = LineOwners(structure.sources.texts, structure.tree, structure.entries);
    readExpectations(structure);
    structure.endDates = readEndDates(structure);
    findOutdatedMarks(structure);
    structure.grants = readGrants(structure);
}

SourceRequest rereadingOf(const Structure &structure, const std::function<QByteArray(int file)> &bytesOf)
{
    SourceRequest request{.path = structure.path(0), .bytes = bytesOf(0), .lookups = structure.sources.lookups};
    for (int file = 1; file < structure.fileCount(); ++file)
        request.openFiles.insert(structure.sources.files[file].identity, bytesOf(file));
    return request;
}

} // namespace lsb
