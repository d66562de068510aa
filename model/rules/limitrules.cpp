#include "model/cluster/namesets.h"
#include "model/meaning/clashindex.h"
#include "model/rules/checks.h"
#include "parser/cells.h"

#include <unordered_set>

namespace lsb {

namespace {

bool isResource(const Value &value)
{
    return value.spec && value.spec->isResource();
}

bool isConsumer(const Value &value)
{
    return value.spec && value.spec->isConsumer();
}

bool mayBeResource(const KeySpec *spec, std::string_view written)
{
    const KeySpec *meant = spec ? spec : nearestKey(SectionKind::Limit, written);
    return !meant || meant->isResource();
}

void checkHasResource(const Entry &limit, Findings &findings)
{
    if (limit.shape == Shape::Row || limit.incomplete)
        return;
    if (limit.values.empty()) {
        findings.add(Rule::EmptyLimit, limit);
        return;
    }
    std::optional<Activity> capped;
    for (const Value &value : limit.values) {
        if (mayBeResource(value.spec, value.keyText))
            capped = capped ? *capped | value.activity : value.activity;
    }
    if (!capped)
        findings.add(Rule::NoResource, limit);
    else if (limit.activity.exceeds(*capped) == Overlap::Certain)
        findings.add(Rule::NoResourceAtTimes, limit);
}

void checkHasConsumer(const Entry &limit, Findings &findings)
{
    const auto mayBeConsumer = [](const Value &value) { return !value.spec || value.spec->isConsumer(); };
    if (!limit.incomplete && std::ranges::none_of(limit.values, mayBeConsumer)
        && std::ranges::any_of(limit.values, isResource))
        findings.add(Rule::NoConsumer, limit);
}

/// "-" and "()" name nobody.
bool namesSomeone(const Value &value)
{
    return value.state == Value::State::Missing || !cellContent(value.text).empty();
}

void checkConsumerPairs(const Entry &limit, Findings &findings)
{
    for (const KeySpec &each : keysOf(SectionKind::Limit)) {
        const Value *own = each.role == Role::EachConsumer ? limit.find(each.key) : nullptr;
        const Value *twin = own ? limit.find(each.twin()->key) : nullptr;
        const Overlap overlap =
            twin ? limit.activityOf(each.key).overlaps(limit.activityOf(twin->key())) : Overlap::Never;
        if (overlap != Overlap::Never && !cellContent(own->text).empty() && !cellContent(twin->text).empty())
            findings.addAtKey(Rule::ConsumerConflict, limit, *std::max(own, twin), {twin->keyName(), own->keyName()})
                .when(overlap)
                .related = findings.placeOf(*std::min(own, twin));
    }
}

bool needsPerHost(const Value &value)
{
    if (value.state == Value::State::Missing || value.state == Value::State::Unread)
        return false;
    return value.key() == Key::SlotsPerProcessor
           || (value.spec && value.spec->kind == ValueKind::Memory && value.text.ends_with('%'));
}

void checkNeedsPerHost(Entry &limit, Findings &findings)
{
    if (std::ranges::none_of(limit.values, needsPerHost))
        return;
    const Activity hosts = limit.activityOf(Key::Hosts, namesSomeone);
    const Activity perHost = limit.activityOf(Key::PerHost, namesSomeone);
    const Activity unfit = limit.mayHide(Key::PerHost) ? hosts : hosts | ~perHost;
    // HOSTS beside PER_HOST has its own finding.
    bool reported = hosts.overlaps(perHost) != Overlap::Never;
    for (const Value &value : limit.values | std::views::filter(needsPerHost)) {
        const Activity ignored = limit.inForce(value) & unfit;
        // In a branch that is never active, the times prove nothing, but a missing key still does.
        const bool dormant =
            value.activity.occurs() == Overlap::Never && !limit.find(Key::PerHost) && !limit.mayHide(Key::PerHost);
        if (ignored.occurs() == Overlap::Never && !dormant)
            continue;
        if (!dormant)
            limit.ignored = limit.ignored | ignored;
        if (std::exchange(reported, true))
            continue;
        Finding &finding = findings.add(value.key() == Key::SlotsPerProcessor ? Rule::PerProcessorNeedsPerHost
                                                                              : Rule::PercentNeedsPerHost,
                                        value, {value.keyName()});
        finding.when(dormant ? Overlap::Certain : ignored.occurs()).endangersTable = limit.shape == Shape::Row;
        const auto other =
            std::ranges::find_if(limit.values, [](const Value &v) { return isResource(v) && !needsPerHost(v); });
        if (other != limit.values.end())
            finding.alsoLost = other->keyName();
    }
}

void checkEligibleJobs(const Entry &limit, Findings &findings)
{
    const Value *eligible =
        limit.find(Key::EligiblePendJobs) ? limit.find(Key::EligiblePendJobs) : limit.find(Key::JobsPerSchedCycle);
    if (!eligible)
        return;
    const Activity active = limit.activityOf(eligible->key());
    for (const Value &consumer : limit.values | std::views::filter(isConsumer)) {
        const Domain domain = consumer.spec->domain;
        const bool supported = domain == Domain::User || domain == Domain::Queue;
        const Overlap overlap = consumer.activity.overlaps(active);
        if (overlap == Overlap::Never || (supported && !reachesAll(findings.snapshot(), domain, consumer.text)))
            continue;
        findings
            .addAtKey(supported ? Rule::EligibleWithAll : Rule::EligibleConsumer, limit, *eligible,
                      {eligible->keyName(), consumer.keyName()})
            .when(overlap)
            .related = findings.placeOf(consumer);
        return;
    }
}

void checkIneligible(const Entry &limit, Findings &findings)
{
    const auto unlisted = [](const Value &value) {
        return (isResource(value) && value.key() != Key::Jobs)
               || (isConsumer(value) && (value.spec->domain == Domain::Host || value.spec->domain == Domain::App));
    };
    for (const Value &flag : limit.valuesOf(Key::Ineligible)) {
        if (!sameWord(flag.text, "Y"))
            continue;
        for (const Value &value : limit.values | std::views::filter(unlisted)) {
            if (const Overlap overlap = value.activity.overlaps(flag.activity); overlap != Overlap::Never) {
                findings.addAtKey(Rule::IneligibleWithKey, limit, flag, {value.keyName()}).when(overlap).related =
                    findings.placeOf(value);
                return;
            }
        }
    }
}

class LimitNames
{
public:
    explicit LimitNames(const Snapshot &snapshot)
    {
        std::vector<std::size_t> hashes;
        for (const Entry &limit : snapshot.liveEntries(SectionKind::Limit)) {
            for (const Value &name : limit.valuesOf(Key::Name))
                hashes.push_back(hashOf(name));
        }
        std::ranges::sort(hashes);
        for (auto at = hashes.begin(); (at = std::adjacent_find(at, hashes.end())) != hashes.end(); ++at)
            m_repeated.insert(*at);
    }
    void check(Entry &limit, Findings &findings)
    {
        for (const Value &name : limit.valuesOf(Key::Name)) {
            if (!name.isValid() || m_repeated.empty() || !m_repeated.contains(hashOf(name))
                || limit.inForce(name).occurs() == Overlap::Never)
                continue;
            const auto similar = m_anyCase.add(upperCased(name.text), {&limit, &name});
            const auto same = m_exact.add(std::string(name.text), {&limit, &name});
            if (same && same.earlier.entry != &limit) {
                limit.ignored = limit.ignored | same.during;
                Finding &finding = findings.add(Rule::DuplicateLimitName, name, {name.text}).when(same.overlap);
                finding.related = findings.placeOf(*same.earlier.value);
                finding.endangersTable = limit.shape == Shape::Row;
            } else if (similar && similar.earlier.entry != &limit) {
                findings.add(Rule::NameDiffersInCase, name, {name.text, similar.earlier.value->text})
                    .when(similar.overlap)
                    .related = findings.placeOf(*similar.earlier.value);
            }
        }
    }

private:
    static std::size_t hashOf(const Value &name) { return std::hash<std::string>()(upperCased(name.text)); }

    /// Nearly all names are unique, and need no record of their times.
    std::unordered_set<std::size_t> m_repeated;
    ClashIndex m_exact;
    ClashIndex m_anyCase;
};

void checkHeader(const Header &header, std::span<const Entry> rows, Findings &findings)
{
    if (header.broken)
        return;
    if (std::ranges::none_of(header.columns, [](const Column &c) { return mayBeResource(c.spec, c.text); }))
        findings.add(Rule::NoResource, findings.snapshot().placeOf(header.line));
    for (const Column &column : header.columns) {
        if (!column.spec || column.spec->role != Role::EachConsumer || header.columnOf(column.spec->twin()) < 0)
            continue;
        const auto fillsBoth = [&](const Entry &row) {
            return row.find(column.spec->key) && row.find(column.spec->twin()->key);
        };
        if (std::ranges::none_of(rows, fillsBoth))
            findings.add(Rule::ConsumerColumns, header.line, column.text,
                         {column.spec->twin()->spelling, column.spec->spelling});
    }
}

} // namespace

void checkLimits(Snapshot &snapshot, Findings &findings)
{
    LimitNames names(snapshot);
    for (Entry &limit : snapshot.entries) {
        if (limit.kind != SectionKind::Limit || limit.commentedOut)
            continue;
        if (limit.shape == Shape::Table) {
            for (const Header &header : snapshot.headersOf(limit))
                checkHeader(header, snapshot.rowsOf(limit), findings);
            continue;
        }
        names.check(limit, findings);
        if (snapshot.tree.sections[limit.section].crossed && limit.shape == Shape::Horizontal)
            continue;
        checkHasResource(limit, findings);
        checkHasConsumer(limit, findings);
        checkConsumerPairs(limit, findings);
        checkNeedsPerHost(limit, findings);
        checkEligibleJobs(limit, findings);
        checkIneligible(limit, findings);
    }
}

} // namespace lsb
