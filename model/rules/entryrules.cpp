#include "model/meaning/clashindex.h"
#include "model/rules/checks.h"
#include "model/structure/annotations.h"

namespace lsb {

namespace {

bool isOverridden(const Value &value)
{
    return value.inForce.identity() != value.activity.identity();
}

void checkDuplicateKeys(const Entry &entry, Findings &findings)
{
    if (std::ranges::none_of(entry.values, isOverridden) || findings.meaning().tree.sections[entry.section].crossed)
        return;
    ClashIndex keys;
    for (const Value &value : entry.values) {
        if (!value.spec || value.state == Value::State::Missing)
            continue;
        if (const ClashIndex::Clash clash = keys.add(std::string(value.keyName()), {&entry, &value}))
            findings.addAtKey(Rule::DuplicateKey, {&entry, &value}, {value.keyName()})
                .when(clash.overlap)
                .against(clash.earlier);
    }
}

bool isOld(const KeySpec *key)
{
    return key && key->role == Role::Old;
}

/// `has` tells whether the entry or header has a key already.
void reportOldKey(const KeySpec &key, Place place, const std::function<bool(const KeySpec *)> &has, Findings &findings)
{
    if (key.successor == Key::Other) {
        findings.addAt(Rule::ObsoleteKey, place, {key.spelling});
        return;
    }
    const KeySpec *successor = findKey(key.section, key.successor);
    Finding &finding = findings.addAt(Rule::OldKey, place, {key.spelling, successor->spelling});
    if (!has(successor))
        finding.correct(successor->spelling);
}

void checkOldKeys(const Entry &entry, Findings &findings)
{
    const auto has = [&](const KeySpec *key) { return !entry.valuesOf(key).empty(); };
    for (const Value &value : entry.values) {
        if (isOld(value.spec))
            reportOldKey(*value.spec, findings.meaning().placeOf(value.line, value.keyText), has, findings);
    }
}

void checkOldColumns(const Header &header, Findings &findings)
{
    const auto has = [&](const KeySpec *key) { return header.columnOf(key) >= 0; };
    for (const Column &column : header.columns) {
        if (isOld(column.spec))
            reportOldKey(*column.spec, findings.meaning().placeOf(header.line, column.text), has, findings);
    }
}

void checkForm(const Meaning &meaning, const Entry &entry, Findings &findings)
{
    const SectionSpec &section = sectionSpec(entry.kind);
    if (entry.shape == Shape::Horizontal) {
        if (section.form == Form::Table && !entry.values.empty())
            findings.add(Rule::UnexpectedForm, {&entry}, {section.spelling});
        return;
    }
    // What was taken for the header may well be the only row.
    if (std::ranges::any_of(meaning.headersOf(entry), &Header::broken))
        return;
    if (!entry.incomplete && std::ranges::none_of(meaning.rowsOf(entry), &Entry::isLive))
        findings.add(Rule::TableWithoutRows, {&entry});
    else if (section.form == Form::Keys)
        findings.add(Rule::UnexpectedForm, {&entry}, {section.spelling});
}

void checkDuplicateNames(const Meaning &meaning, SectionKind kind, Rule rule, Findings &findings)
{
    ClashIndex names;
    for (const Entry &entry : meaning.liveEntries(kind)) {
        for (const Value &name : entry.valuesOf(sectionSpec(kind).nameKey)) {
            if (!name.isValid())
                continue;
            const ClashIndex::Clash clash = names.add(std::string(name.text), {&entry, &name});
            if (clash && clash.earlier.entry != &entry)
                findings.add(rule, {&entry, &name}, {name.text}).when(clash.overlap).against(clash.earlier);
        }
    }
}

void checkGrants(const Meaning &meaning, QDate today, Findings &findings)
{
    for (const LineRef ref : meaning.annotatedLines) {
        const Line &line = meaning.line(ref);
        const Entry *owner = meaning.entryAt(ref);
        if (annotationIn(line.comment, "grant") && !isGrantMark(line) && !(owner && owner->commentedOut))
            findings.addAt(Rule::BadGrant, ref, trimmed(line.comment));
    }
    for (const auto &[terms, marks] : meaning.grants) {
        if (today.isValid() && today > terms.lastDay)
            findings.addAt(Rule::ExpiredGrant, marks.front().line, marks.front().termsText,
                           {terms.lastDay.toString(Qt::ISODate).toStdString(), terms.user,
                            terms.resource + " = " + std::to_string(terms.amount)});
    }
}

} // namespace

void checkEntries(const Meaning &meaning, Findings &findings)
{
    for (const Entry &entry : meaning.entries) {
        if (entry.kind == SectionKind::Unknown || entry.commentedOut || entry.shape == Shape::Row
            || entry.isExpectation())
            continue;
        checkForm(meaning, entry, findings);
        checkDuplicateKeys(entry, findings);
        checkOldKeys(entry, findings);
    }
    for (const Header &header : meaning.headers)
        checkOldColumns(header, findings);
    checkDuplicateNames(meaning, SectionKind::Pool, Rule::DuplicateName, findings);
    checkDuplicateNames(meaning, SectionKind::Reservation, Rule::DuplicateName, findings);
    checkDuplicateNames(meaning, SectionKind::Usage, Rule::DuplicateUsage, findings);
    checkDuplicateNames(meaning, SectionKind::Power, Rule::DuplicatePolicyName, findings);
}

void checkEndDates(const Meaning &meaning, QDate today, Findings &findings)
{
    // The values of an entry that end on one day are one change.
    std::map<std::pair<const Entry *, std::string_view>, std::vector<std::string>> changes;
    const auto spelled = [](const Assignment &each) { return std::string(each.key) + " = " + std::string(each.value); };
    for (const EndDate &end : meaning.endDates | std::views::reverse) {
        const bool hasPassed = today.isValid() && today > end.lastDay;
        if (!end.lastDay.isValid())
            findings.addAt(Rule::BadUntil, meaning.placeOf(end.line, meaning.line(end.line).comment), {end.dateText});
        else if (hasPassed && end.isOutdated)
            findings.add(Rule::ExpiredAndChanged, {end.entry}, {end.dateText, spelled(*end.now), spelled(*end.then)});
        else if (hasPassed && end.then)
            changes[{end.entry, end.dateText}].push_back(spelled(*end.then));
        else if (hasPassed)
            findings.add(Rule::Expired, {end.entry}, {end.dateText});
    }
    for (const auto &[change, values] : changes)
        findings.add(Rule::ExpiredValue, {change.first}, {change.second, joined(values, ", ")});
    checkGrants(meaning, today, findings);
}

} // namespace lsb
