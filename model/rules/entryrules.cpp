#include "model/meaning/clashindex.h"
#include "model/rules/checks.h"

namespace lsb {

namespace {

void checkDuplicateKeys(const Entry &entry, Findings &findings)
{
    std::uint64_t seen = 0;
    std::uint64_t repeated = 0;
    const auto bitOf = [&](const Value &value) {
        return value.spec && value.state != Value::State::Missing
                   ? std::uint64_t(1) << (value.spec - keysOf(entry.kind).data())
                   : 0;
    };
    for (const Value &value : entry.values) {
        const std::uint64_t bit = bitOf(value);
        repeated |= seen & bit;
        seen |= bit;
    }
    if (repeated == 0)
        return;
    ClashIndex keys;
    for (const Value &value : entry.values) {
        if ((bitOf(value) & repeated) == 0)
            continue;
        if (const auto clash = keys.add(std::string(value.keyName()), {&entry, &value}))
            findings.addAtKey(Rule::DuplicateKey, entry, value, {value.keyName()}).when(clash.overlap).related =
                findings.placeOf(*clash.earlier.value);
    }
}

void checkRequiredKeys(const Entry &entry, Findings &findings)
{
    // An empty limit has a finding of its own, and a limit's row needs no name.
    if (entry.kind == SectionKind::Limit && (entry.shape == Shape::Row || entry.values.empty()))
        return;
    std::vector<std::string> missing;
    for (const KeySpec &spec : keysOf(entry.kind)) {
        if (spec.role != Role::Required)
            continue;
        const Overlap lacking =
            entry.find(spec.key) ? entry.activity.exceeds(entry.activityOf(spec.key)) : Overlap::Certain;
        if (lacking == Overlap::Never || entry.mayHide(spec.key))
            continue;
        if (entry.find(spec.key))
            findings.addAtKey(Rule::MissingKeyAtTimes, entry, *entry.find(spec.key), {spec.spelling}).when(lacking);
        else
            missing.emplace_back(spec.spelling);
    }
    if (missing.empty())
        return;
    // A column that the header lacks is one mistake, however many rows follow.
    const Header *header = entry.shape == Shape::Row ? &findings.snapshot().headers[entry.header] : nullptr;
    const bool lacksColumn = header && header->columnOf(findKey(entry.kind, missing.front())) < 0;
    findings.add(Rule::MissingKey, findings.snapshot().placeOf(lacksColumn ? header->line : entry.first),
                 {joined(missing, ", ")});
}

/// `has` tells whether the entry or header has a key already.
void checkOldKey(const KeySpec *spec, LineRef line, std::string_view written,
                 const std::function<bool(const KeySpec *)> &has, Findings &findings)
{
    if (spec->section != SectionKind::Limit) {
        findings.add(Rule::ObsoleteKey, line, written, {spec->spelling});
        return;
    }
    const KeySpec *successor =
        findKey(spec->section, spec->key == Key::License ? Key::Resource : Key::EligiblePendJobs);
    findings.add(Rule::OldKey, line, written, {spec->spelling, successor->spelling})
        .correct(has(successor) ? "" : successor->spelling);
}

void checkForm(const Snapshot &snapshot, const Entry &entry, Findings &findings)
{
    const bool isTable = entry.shape == Shape::Table;
    // What was taken for the header may well be the only row.
    if (isTable && std::ranges::any_of(snapshot.headersOf(entry), &Header::broken))
        return;
    if (isTable && !entry.incomplete && std::ranges::none_of(snapshot.rowsOf(entry), &Entry::isLive))
        findings.add(Rule::TableWithoutRows, entry);
    else if (entry.kind != SectionKind::Limit && sectionSpec(entry.kind).isCurrent()
             && isTable != (entry.kind == SectionKind::Usage) && (isTable || !entry.values.empty()))
        findings.add(Rule::UnexpectedForm, entry, {sectionSpec(entry.kind).spelling});
}

void checkDuplicateNames(const Snapshot &snapshot, SectionKind kind, Rule rule, Findings &findings)
{
    ClashIndex names;
    for (const Entry &entry : snapshot.liveEntries(kind)) {
        for (const Value &name : entry.valuesOf(sectionSpec(kind).nameKey)) {
            const auto clash =
                name.isValid() ? names.add(std::string(name.text), {&entry, &name}) : ClashIndex::Clash();
            if (clash && clash.earlier.entry != &entry)
                findings.add(rule, name, {name.text}).when(clash.overlap).related =
                    findings.placeOf(*clash.earlier.value);
        }
    }
}

} // namespace

void checkEntries(const Snapshot &snapshot, Findings &findings)
{
    for (const Entry &entry : snapshot.entries) {
        if (entry.kind == SectionKind::Unknown || entry.commentedOut)
            continue;
        if (entry.shape != Shape::Row)
            checkForm(snapshot, entry, findings);
        if (entry.shape != Shape::Table && (entry.kind != SectionKind::Usage || !entry.values.empty()))
            checkRequiredKeys(entry, findings);
        if (entry.shape != Shape::Horizontal)
            continue;
        if (!snapshot.tree.sections[entry.section].crossed)
            checkDuplicateKeys(entry, findings);
        for (const Value &value : entry.values) {
            if (value.spec && value.spec->role == Role::Old)
                checkOldKey(
                    value.spec, value.line, value.keyText,
                    [&](const KeySpec *key) { return entry.find(key->key) != nullptr; }, findings);
        }
    }
    for (const Header &header : snapshot.headers) {
        for (const Column &column : header.columns) {
            if (column.spec && column.spec->role == Role::Old)
                checkOldKey(
                    column.spec, header.line, column.text,
                    [&](const KeySpec *key) { return header.columnOf(key) >= 0; }, findings);
        }
    }
    checkDuplicateNames(snapshot, SectionKind::Pool, Rule::DuplicateName, findings);
    checkDuplicateNames(snapshot, SectionKind::Reservation, Rule::DuplicateName, findings);
    checkDuplicateNames(snapshot, SectionKind::Usage, Rule::DuplicateUsage, findings);
    checkDuplicateNames(snapshot, SectionKind::Power, Rule::DuplicatePolicyName, findings);
}

} // namespace lsb
