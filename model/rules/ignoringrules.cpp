#include "model/meaning/ignoring.h"
#include "model/rules/checks.h"

namespace lsb {

// What LSF ignores is known already. This picks the place and the words, and keeps one mistake to one finding.

namespace {

using Reason = IgnoredPart::Reason;

void addAtHeader(Rule rule, const Entry &entry, const Header &header, Findings &findings,
                 Findings::Arguments arguments = {})
{
    const Meaning &meaning = findings.meaning();
    findings.addAt(rule, meaning.placeOf(header.line), arguments).subject = {&meaning.sectionOf(entry)};
}

void reportMissingKeys(std::span<const IgnoredPart> ignoredParts, Findings &findings)
{
    std::vector<const KeySpec *> missing;
    std::vector<std::string> spellings;
    for (const IgnoredPart &ignoredPart : ignoredParts) {
        if (ignoredPart.reason != Reason::MissingKey)
            continue;
        if (ignoredPart.subject.value) {
            findings.addAtKey(Rule::MissingKeyAtTimes, ignoredPart.subject, {ignoredPart.missingKey->spelling})
                .when(ignoredPart.certainty);
        } else {
            missing.push_back(ignoredPart.missingKey);
            spellings.emplace_back(ignoredPart.missingKey->spelling);
        }
    }
    if (missing.empty())
        return;
    // A column that the header lacks is one mistake, however many rows follow.
    const Entry &entry = *ignoredParts.front().subject.entry;
    const Header *header = entry.shape == Shape::Row ? &findings.meaning().headers[entry.header] : nullptr;
    if (header && header->columnOf(missing.front()) < 0)
        addAtHeader(Rule::MissingKey, entry, *header, findings, {joined(spellings, ", ")});
    else
        findings.add(Rule::MissingKey, {&entry}, {joined(spellings, ", ")});
}

void reportDuplicateName(const IgnoredPart &ignoredPart, Findings &findings)
{
    Finding &finding = findings.add(Rule::DuplicateLimitName, ignoredPart.subject, {ignoredPart.subject.value->text});
    finding.when(ignoredPart.certainty).against(ignoredPart.cause);
    finding.endangersTable = ignoredPart.subject.entry->shape == Shape::Row;
}

void reportNoResource(const IgnoredPart &ignoredPart, Findings &findings)
{
    if (ignoredPart.header)
        addAtHeader(Rule::NoResource, *ignoredPart.subject.entry, *ignoredPart.header, findings);
    else
        findings.add(Rule::NoResource, ignoredPart.subject);
}

void reportNeedsPerHost(Rule rule, const IgnoredPart &ignoredPart, Findings &findings)
{
    const Entry &limit = *ignoredPart.subject.entry;
    // HOSTS beside PER_HOST has its own finding.
    const auto isFilled = [](const Value &value) { return value.isFilled(); };
    if (limit.activityOf(Key::Hosts, isFilled).overlaps(limit.activityOf(Key::PerHost, isFilled)) != Overlap::Never)
        return;
    Finding &finding = findings.add(rule, ignoredPart.subject, {ignoredPart.subject.value->keyName()});
    finding.when(ignoredPart.certainty);
    finding.endangersTable = limit.shape == Shape::Row;
    const auto sound =
        std::ranges::find_if(limit.values, [](const Value &v) { return v.isResource() && !needsPerHost(v); });
    if (sound != limit.values.end())
        finding.alsoLost = sound->keyName();
}

void reportPendingJobs(Rule rule, const IgnoredPart &ignoredPart, Findings &findings)
{
    findings
        .addAtKey(rule, ignoredPart.subject, {ignoredPart.subject.value->keyName(), ignoredPart.cause.value->keyName()})
        .when(ignoredPart.certainty)
        .against(ignoredPart.cause);
}

void report(const IgnoredPart &ignoredPart, Findings &findings)
{
    switch (ignoredPart.reason) {
    // These three have their findings from the faults and from reportMissingKeys().
    case Reason::UnknownSection:
    case Reason::InvalidValue:
    case Reason::MissingKey: break;
    case Reason::Empty: findings.add(Rule::EmptyLimit, ignoredPart.subject); break;
    case Reason::DuplicateName: reportDuplicateName(ignoredPart, findings); break;
    case Reason::NoResource: reportNoResource(ignoredPart, findings); break;
    case Reason::PercentWithoutPerHost: reportNeedsPerHost(Rule::PercentNeedsPerHost, ignoredPart, findings); break;
    case Reason::PerProcessorWithoutPerHost:
        reportNeedsPerHost(Rule::PerProcessorNeedsPerHost, ignoredPart, findings);
        break;
    case Reason::BesideAll: reportPendingJobs(Rule::EligibleWithAll, ignoredPart, findings); break;
    case Reason::BesideOtherConsumer: reportPendingJobs(Rule::EligibleConsumer, ignoredPart, findings); break;
    case Reason::TimerWithoutWindow:
        findings.addAtKey(Rule::TimerWithoutWindow, ignoredPart.subject, {ignoredPart.subject.value->keyName()})
            .when(ignoredPart.certainty);
        break;
    }
}

/// Reasons that one change to an entry would remove together.
Reason mistakeBehind(Reason reason)
{
    if (reason == Reason::PerProcessorWithoutPerHost)
        return Reason::PercentWithoutPerHost;
    return reason == Reason::BesideOtherConsumer ? Reason::BesideAll : reason;
}

void reportEntry(std::span<const IgnoredPart> ignoredParts, Findings &findings)
{
    reportMissingKeys(ignoredParts, findings);
    std::set<Reason> reported;
    for (const IgnoredPart &ignoredPart : ignoredParts) {
        const bool isNew = reported.insert(mistakeBehind(ignoredPart.reason)).second;
        if (isNew || ignoredPart.reason == Reason::DuplicateName || ignoredPart.header)
            report(ignoredPart, findings);
    }
}

} // namespace

void reportIgnoredParts(const Meaning &meaning, Findings &findings)
{
    for (std::size_t at = 0; at < meaning.ignoredParts.size();) {
        const std::span<const IgnoredPart> ignoredParts =
            meaning.ignoredPartsOf(*meaning.ignoredParts[at].subject.entry);
        reportEntry(ignoredParts, findings);
        at += ignoredParts.size();
    }
}

} // namespace lsb
