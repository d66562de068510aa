#include "model/meaning/omissions.h"
#include "model/rules/checks.h"

namespace lsb {

// What LSF ignores is known already. This picks the place and the words, and keeps one mistake to one finding.

namespace {

using Reason = Omission::Reason;

void addAtHeader(Rule rule, const Entry &entry, const Header &header, Findings &findings,
                 Findings::Arguments arguments = {})
{
    const Meaning &meaning = findings.meaning();
    findings.addAt(rule, meaning.placeOf(header.line), arguments).subject = {&meaning.sectionOf(entry)};
}

void reportMissingKeys(std::span<const Omission> omissions, Findings &findings)
{
    std::vector<const KeySpec *> missing;
    std::vector<std::string> spellings;
    for (const Omission &omission : omissions) {
        if (omission.reason != Reason::MissingKey)
            continue;
        if (omission.subject.value) {
            findings.addAtKey(Rule::MissingKeyAtTimes, omission.subject, {omission.missingKey->spelling})
                .when(omission.certainty);
        } else {
            missing.push_back(omission.missingKey);
            spellings.emplace_back(omission.missingKey->spelling);
        }
    }
    if (missing.empty())
        return;
    // A column that the header lacks is one mistake, however many rows follow.
    const Entry &entry = *omissions.front().subject.entry;
    const Header *header = entry.shape == Shape::Row ? &findings.meaning().headers[entry.header] : nullptr;
    if (header && header->columnOf(missing.front()) < 0)
        addAtHeader(Rule::MissingKey, entry, *header, findings, {joined(spellings, ", ")});
    else
        findings.add(Rule::MissingKey, {&entry}, {joined(spellings, ", ")});
}

void reportDuplicateName(const Omission &omission, Findings &findings)
{
    Finding &finding = findings.add(Rule::DuplicateLimitName, omission.subject, {omission.subject.value->text});
    finding.when(omission.certainty).against(omission.cause);
    finding.endangersTable = omission.subject.entry->shape == Shape::Row;
}

void reportNoResource(const Omission &omission, Findings &findings)
{
    if (omission.header)
        addAtHeader(Rule::NoResource, *omission.subject.entry, *omission.header, findings);
    else
        findings.add(Rule::NoResource, omission.subject);
}

void reportNeedsPerHost(Rule rule, const Omission &omission, Findings &findings)
{
    const Entry &limit = *omission.subject.entry;
    // HOSTS beside PER_HOST has its own finding.
    const auto isFilled = [](const Value &value) { return value.isFilled(); };
    if (limit.activityOf(Key::Hosts, isFilled).overlaps(limit.activityOf(Key::PerHost, isFilled)) != Overlap::Never)
        return;
    Finding &finding = findings.add(rule, omission.subject, {omission.subject.value->keyName()});
    finding.when(omission.certainty);
    finding.endangersTable = limit.shape == Shape::Row;
    const auto sound =
        std::ranges::find_if(limit.values, [](const Value &v) { return v.isResource() && !needsPerHost(v); });
    if (sound != limit.values.end())
        finding.alsoLost = sound->keyName();
}

void reportPendingJobs(Rule rule, const Omission &omission, Findings &findings)
{
    findings.addAtKey(rule, omission.subject, {omission.subject.value->keyName(), omission.cause.value->keyName()})
        .when(omission.certainty)
        .against(omission.cause);
}

void report(const Omission &omission, Findings &findings)
{
    switch (omission.reason) {
    // These three have their findings from the faults and from reportMissingKeys().
    case Reason::UnknownSection:
    case Reason::InvalidValue:
    case Reason::MissingKey: break;
    case Reason::Empty: findings.add(Rule::EmptyLimit, omission.subject); break;
    case Reason::DuplicateName: reportDuplicateName(omission, findings); break;
    case Reason::NoResource: reportNoResource(omission, findings); break;
    case Reason::PercentWithoutPerHost: reportNeedsPerHost(Rule::PercentNeedsPerHost, omission, findings); break;
    case Reason::PerProcessorWithoutPerHost:
        reportNeedsPerHost(Rule::PerProcessorNeedsPerHost, omission, findings);
        break;
    case Reason::BesideAll: reportPendingJobs(Rule::EligibleWithAll, omission, findings); break;
    case Reason::BesideOtherConsumer: reportPendingJobs(Rule::EligibleConsumer, omission, findings); break;
    case Reason::TimerWithoutWindow:
        findings.addAtKey(Rule::TimerWithoutWindow, omission.subject, {omission.subject.value->keyName()})
            .when(omission.certainty);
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

void reportEntry(std::span<const Omission> omissions, Findings &findings)
{
    reportMissingKeys(omissions, findings);
    std::set<Reason> reported;
    for (const Omission &omission : omissions) {
        const bool isNew = reported.insert(mistakeBehind(omission.reason)).second;
        if (isNew || omission.reason == Reason::DuplicateName || omission.header)
            report(omission, findings);
    }
}

} // namespace

void reportOmissions(const Meaning &meaning, Findings &findings)
{
    for (std::size_t at = 0; at < meaning.omissions.size();) {
        const std::span<const Omission> omissions = meaning.omissionsOf(*meaning.omissions[at].subject.entry);
        reportEntry(omissions, findings);
        at += omissions.size();
    }
}

} // namespace lsb
