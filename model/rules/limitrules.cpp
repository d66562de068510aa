#include "model/meaning/clashindex.h"
#include "model/meaning/ignoring.h"
#include "model/rules/checks.h"

namespace lsb {

namespace {

void checkAlwaysHasResource(const Entry &limit, Findings &findings)
{
    if (limit.shape == Shape::Row || limit.incomplete)
        return;
    const std::optional<Activity> capped = timeWithResource(limit);
    if (capped && limit.activity.exceeds(*capped) == Overlap::Certain)
        findings.add(Rule::NoResourceAtTimes, {&limit});
}

void checkHasConsumer(const Entry &limit, Findings &findings)
{
    const auto mayBeConsumer = [](const Value &value) { return !value.spec || value.isConsumer(); };
    if (limit.incomplete || std::ranges::any_of(limit.values, mayBeConsumer))
        return;
    if (std::ranges::any_of(limit.values, &Value::isResource))
        findings.add(Rule::NoConsumer, {&limit});
}

void checkConsumerPairs(const Entry &limit, Findings &findings)
{
    QVarLengthArray<const KeySpec *, 8> checked;
    for (const Value &own : limit.values) {
        if (!own.spec || own.spec->role != Role::EachConsumer || checked.contains(own.spec))
            continue;
        checked.append(own.spec);
        const Value *twin = limit.find(own.spec->twin()->key);
        if (!twin || !twin->isFilled() || !own.isFilled())
            continue;
        const Overlap overlap = limit.activityOf(own.key()).overlaps(limit.activityOf(twin->key()));
        if (overlap == Overlap::Never)
            continue;
        const auto [earlier, later] = std::minmax({&own, twin});
        findings.addAtKey(Rule::ConsumerConflict, {&limit, later}, {twin->keyName(), own.keyName()})
            .when(overlap)
            .against({&limit, earlier});
    }
}

bool isListedForIneligible(const Value &value)
{
    if (value.isConsumer())
        return value.spec->domain != Domain::Host && value.spec->domain != Domain::App;
    return !value.isResource() || value.key() == Key::Jobs;
}

void checkIneligible(const Entry &limit, Findings &findings)
{
    for (const Value &flag : limit.valuesOf(Key::Ineligible)) {
        if (!sameWord(flag.text, "Y"))
            continue;
        for (const Value &value : limit.values) {
            const Overlap overlap =
                isListedForIneligible(value) ? Overlap::Never : value.activity.overlaps(flag.activity);
            if (overlap == Overlap::Never)
                continue;
            findings.addAtKey(Rule::IneligibleWithKey, {&limit, &flag}, {value.keyName()})
                .when(overlap)
                .against({&limit, &value});
            return;
        }
    }
}

bool isDuplicate(const Meaning &meaning, Subject name)
{
    return std::ranges::any_of(meaning.ignoredPartsOf(*name.entry), [&](const IgnoredPart &ignoredPart) {
        return ignoredPart.reason == IgnoredPart::Reason::DuplicateName && ignoredPart.subject.value == name.value;
    });
}

void checkNamesDifferInMoreThanCase(const Meaning &meaning, Findings &findings)
{
    std::vector<Subject> names;
    std::vector<std::size_t> hashes;
    for (const Entry &limit : meaning.liveEntries(SectionKind::Limit)) {
        for (const Value &name : limit.valuesOf(Key::Name)) {
            names.push_back({&limit, &name});
            hashes.push_back(std::hash<std::string>()(upperCased(name.text)));
        }
    }
    const std::unordered_set<std::size_t> repeated = repeatedIn(hashes);
    ClashIndex anyCase;
    for (std::size_t i = 0; i < names.size() && !repeated.empty(); ++i) {
        const Value &name = *names[i].value;
        if (!repeated.contains(hashes[i]) || !name.isValid() || name.inForce.isNever())
            continue;
        const ClashIndex::Clash clash = anyCase.add(upperCased(name.text), names[i]);
        if (clash && clash.earlier.entry != names[i].entry && !isDuplicate(meaning, names[i]))
            findings.add(Rule::NameDiffersInCase, names[i], {name.text, clash.earlier.value->text})
                .when(clash.overlap)
                .against(clash.earlier);
    }
}

void checkConsumerColumns(const Header &header, std::span<const Entry> rows, Findings &findings)
{
    for (const Column &column : header.columns) {
        const KeySpec *each = column.spec;
        if (header.broken || !each || each->role != Role::EachConsumer || header.columnOf(each->twin()) < 0)
            continue;
        const auto fillsBoth = [&](const Entry &row) { return row.find(each->key) && row.find(each->twin()->key); };
        if (std::ranges::none_of(rows, fillsBoth))
            findings.addAt(Rule::ConsumerColumns, header.line, column.text, {each->twin()->spelling, each->spelling});
    }
}

} // namespace

void checkLimits(const Meaning &meaning, Findings &findings)
{
    checkNamesDifferInMoreThanCase(meaning, findings);
    for (const Entry &limit : meaning.entries) {
        if (limit.kind != SectionKind::Limit || limit.commentedOut)
            continue;
        if (limit.shape == Shape::Table) {
            const std::span<const Entry> rows = meaning.rowsOf(limit);
            for (const Header &header : meaning.headersOf(limit))
                checkConsumerColumns(header, rows, findings);
        } else if (limit.shape == Shape::Row || !meaning.tree.sections[limit.section].crossed) {
            checkAlwaysHasResource(limit, findings);
            checkHasConsumer(limit, findings);
            checkConsumerPairs(limit, findings);
            checkIneligible(limit, findings);
        }
    }
}

} // namespace lsb
