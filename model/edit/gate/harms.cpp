#include "model/edit/gate/harms.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/gate/entrymapping.h"
#include "model/rules/proofwords.h"
#include "model/structure/timewords.h"
#include "parser/values.h"

#include <map>
#include <set>

namespace lsb {

namespace {

/// By rule and entry, so that an old error stays old when its line or its entry's name changes.
std::vector<const Finding *> errorsAdded(const EntryMapping &mapping)
{
    std::map<std::pair<Rule, const Entry *>, int> known;
    for (const Finding &finding : mapping.before().findings) {
        const Entry *entry = finding.subject.entry;
        const Entry *successor = entry ? mapping.successorOf(*entry) : nullptr;
        if (finding.severity == Severity::Error && (successor || !entry))
            ++known[{finding.rule, successor}];
    }
    std::vector<const Finding *> added;
    for (const Finding &finding : mapping.after().findings) {
        if (finding.severity == Severity::Error && --known[{finding.rule, finding.subject.entry}] < 0)
            added.push_back(&finding);
    }
    return added;
}

/// A value of the successor that LSF ignores at times when it heeded that key, or null.
const Value *voidedValue(const Snapshot &after, const Entry &entry, const Entry &successor)
{
    for (const IgnoredPart &ignoredPart : after.ignoredPartsOf(successor)) {
        const Value *value = ignoredPart.subject.value;
        if (ignoredPart.concernsEntry())
            continue;
        for (const Value *old : entry.valuesOf(value->spec)) {
            if ((old->inForce & value->activity).exceeds(value->inForce) != Overlap::Never)
                return value;
        }
    }
    return nullptr;
}

/// Whether the edit has added or changed this entry of the result.
bool isWritten(const EntryMapping &mapping, const Entry &entry)
{
    const Entry *old = mapping.before().entry(entry.id);
    return !old || !saysTheSame(*old, entry);
}

using UserAndKey = std::pair<std::string_view, const KeySpec *>;

/// Each user whom the limit lists, or with `excluded` leaves out, with each key that it caps.
void collectUsers(const Entry &limit, bool excluded, std::set<UserAndKey> &found)
{
    for (const Value &users : limit.values) {
        const bool fits = users.key() == Key::PerUser || (users.key() == Key::Users && !excluded);
        if (!fits || limit.isIgnored())
            continue;
        for (const ListedName &listed : parseNames(users.text)) {
            for (const Value &amount : limit.values) {
                if (listed.isExcluded() == excluded && amount.isResource())
                    found.emplace(listed.name, amount.spec);
            }
        }
    }
}

std::set<UserAndKey> listingsLost(const EntryMapping &mapping)
{
    std::set<UserAndKey> lost;
    std::set<UserAndKey> gained;
    for (const Entry &limit : mapping.before().liveEntries(SectionKind::Limit)) {
        const Entry *successor = mapping.successorOf(limit);
        if (successor && saysTheSame(limit, *successor))
            continue;
        collectUsers(limit, false, lost);
        if (successor)
            collectUsers(*successor, false, gained);
    }
    for (const Entry *added : mapping.additions())
        collectUsers(*added, false, gained);
    std::erase_if(lost, [&](const UserAndKey &each) { return gained.contains(each); });
    return lost;
}

} // namespace

std::vector<Consequence> newErrors(const EntryMapping &mapping, const Aim &aim)
{
    const Snapshot &after = mapping.after();
    std::vector<Consequence> found;
    std::set<const Entry *> told;
    for (const Finding *error : errorsAdded(mapping)) {
        const Entry *entry = error->subject.entry;
        if (error->proof) {
            if (!aim.intends(SideEffect::BreaksOwnExpectation) || !isWritten(mapping, *entry))
                found.push_back(
                    {SideEffect::AddsError, Tr::tr("This change breaks the expectation %1. %2")
                                                .arg(inQuotes(after.title(*entry)), describe(*error->proof))});
            continue;
        }
        if (aim.revealsFaults || aim.intends(SideEffect::AddsError))
            continue;
        const QString title = entry ? after.title(*entry) : after.location(after.lineAt(error->place));
        found.push_back(
            {SideEffect::AddsError, Tr::tr("With this change, %1 has an error: %2").arg(title, error->message())});
        told.insert(entry);
    }
    if (aim.revealsFaults || aim.intends(SideEffect::AddsError))
        return found;
    for (const Entry &entry : mapping.before().entries) {
        const Entry *successor = entry.isLive() ? mapping.successorOf(entry) : nullptr;
        if (!successor || after.ignoredPartsOf(*successor).empty() || told.contains(successor))
            continue;
        const QString title = after.title(*successor);
        if (successor->ignored.exceeds(entry.ignored) != Overlap::Never)
            found.push_back({SideEffect::AddsError, Tr::tr("With this change, LSF ignores %1.").arg(title)});
        else if (const Value *value = voidedValue(after, entry, *successor))
            found.push_back({SideEffect::AddsError,
                             Tr::tr("With this change, LSF ignores %1 of %2.").arg(value->spec->name(), title)});
    }
    return found;
}

std::vector<Consequence> strandedExclusions(const EntryMapping &mapping)
{
    const std::set<UserAndKey> lost = listingsLost(mapping);
    if (lost.empty())
        return {};
    std::vector<Consequence> found;
    for (const Entry &limit : mapping.after().liveEntries(SectionKind::Limit)) {
        std::set<UserAndKey> excluded;
        collectUsers(limit, true, excluded);
        for (const UserAndKey &each : excluded) {
            if (lost.contains(each))
                found.push_back(
                    {SideEffect::StrandsExclusion,
                     Tr::tr("With this change, %1 stays excluded from %2, and loses the limit that held in its place.")
                         .arg(toText(each.first), mapping.after().title(limit)),
                     limit.id, std::string(each.first)});
        }
    }
    return found;
}

} // namespace lsb
