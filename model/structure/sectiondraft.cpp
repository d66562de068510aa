#include "model/structure/sectiondraft.h"

#include "model/base/tr.h"
#include "model/structure/mixedforms.h"
#include "parser/cells.h"

namespace lsb {

SectionDraft::SectionDraft(const Structure &source, EntrySet &target, int index)
    : structure(source), read(target), section(source.tree.sections[index]), sectionIndex(index),
      entryIndex(int(target.entries.size())), kind(findSection(section.name))
{
    Entry &added = read.entries.emplace_back();
    added.kind = kind;
    added.section = index;
    added.first = section.begin;
    added.last = section.last;
    added.branch = section.branch;
    added.activity = activityOf(section.branch);
    const bool isBareBegin = !section.closed && section.statements.empty();
    added.incomplete = section.crossed || section.hasUnreadInclude || section.hasLostText || isBareBegin;
}

void SectionDraft::record(const Fault &fault)
{
    if (kind != SectionKind::Unknown)
        read.faults.push_back(fault);
}

const KeySpec *SectionDraft::lookUp(LineRef line, std::string_view key, int value)
{
    const KeySpec *spec = findKey(kind, key);
    if (!spec) {
        const bool isDialect = kind == SectionKind::Limit && sameWord(key, "RESOURCES");
        record({isDialect ? Fault::Kind::DialectSyntax : Fault::Kind::UnknownKey, line, key, entryIndex, value});
    }
    return spec;
}

bool SectionDraft::isSurelyHeader(std::string_view code) const
{
    return isInCapitals(code) && isHeader(kind, code);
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

void refuseEntries(EntrySet &read)
{
    read.refusal = Tr::tr("Its headers and rows make more entries than the limit of %L1.").arg(mostEntries);
}

} // namespace lsb
