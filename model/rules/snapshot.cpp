#include "model/rules/snapshot.h"

#include "model/base/codec.h"
#include "model/base/tr.h"

namespace lsb {

Place Snapshot::placeOf(LineRef ref) const
{
    return placeOf(ref, line(ref).code.empty() ? line(ref).comment : line(ref).code);
}

const Entry *Snapshot::entry(EntryId id) const
{
    const auto index = indexOfId.find(id);
    return index == indexOfId.end() ? nullptr : &entries[index->second];
}

const Entry *Snapshot::entryAt(LineRef ref) const
{
    const int owner = ref.isValid() && ref.file < std::ssize(owners) ? owners[ref.file][ref.line] : -1;
    return owner < 0 ? nullptr : &entries[owner];
}

const Value *Snapshot::valueAt(Place place) const
{
    const LineRef ref = lineAt(place.file, place.range.begin);
    const Entry *owner = entryAt(ref);
    if (!owner)
        return nullptr;
    const auto value = std::ranges::find_if(owner->values, [&](const Value &v) {
        return v.line == ref && (owner->shape != Shape::Row || placeOf(ref, v.text).range.contains(place.range.begin));
    });
    return value == owner->values.end() ? nullptr : &*value;
}

const Finding *Snapshot::finding(quint64 key) const
{
    const auto found = std::ranges::find(findings, key, &Finding::key);
    return found == findings.end() ? nullptr : &*found;
}

std::span<const Entry> Snapshot::rowsOf(const Entry &table) const
{
    const auto first = entries.begin() + indexOf(table) + 1;
    return {first, std::find_if(first, entries.end(), [](const Entry &e) { return e.shape != Shape::Row; })};
}

std::span<const Header> Snapshot::headersOf(const Entry &table) const
{
    const auto found = std::ranges::equal_range(headers, table.section, {}, &Header::section);
    return {found.begin(), found.end()};
}

std::string_view Snapshot::sectionName(const Entry &entry) const
{
    return entry.kind == SectionKind::Unknown ? tree.sections[entry.section].name : sectionSpec(entry.kind).spelling;
}

QString Snapshot::title(const Entry &entry) const
{
    constexpr std::size_t longest = 80;
    if (!entry.name.empty())
        return toText(entry.name.substr(0, longest));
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

int Snapshot::count(Severity severity) const
{
    return int(std::ranges::count(findings, severity, &Finding::severity));
}

MemoryUnit Snapshot::unitOf(Key key) const
{
    return key == Key::Tmp && !cluster->unitAppliesToTmp ? MemoryUnit::MB : cluster->unit.value_or(MemoryUnit::MB);
}

} // namespace lsb
