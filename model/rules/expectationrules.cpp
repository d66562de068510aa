#include "model/base/tr.h"
#include "model/config/expectations.h"
#include "model/rules/checks.h"
#include "model/rules/lastingproofs.h"
#include "model/rules/rule.h"
#include "model/structure/expectationline.h"

namespace lsb {
namespace {

/// The key that a resource which nothing knows is a slip of, or null. Such an expectation would guard nothing.
const KeySpec *keyMeantBy(const LimitModel &limits, std::string_view resource)
{
    const KeySpec *key = keyOfResource(resource) ? nullptr : nearestKey(SectionKind::Limit, resource);
    if (!key || !key->isResource() || !isAmount(key->kind)
        || limits.meaning().cluster->knows(Domain::Resource, resource))
        return nullptr;
    return std::ranges::count(limits.resources(), resource) == 0 ? key : nullptr;
}

} // namespace

void checkExpectations(const LimitModel &limits, const Snapshot *previous, const std::stop_token &stop,
                       Findings &findings)
{
    const Meaning &meaning = limits.meaning();
    if (std::ranges::none_of(meaning.entries, &Entry::isExpectation))
        return;
    const LastingProofs lasting(limits, previous);
    std::vector<Expectation> open;
    for (const Entry &entry : meaning.entries) {
        if (!entry.isExpectation() || entry.broken)
            continue;
        const Expectation expectation = Expectation::of(meaning, entry);
        if (const KeySpec *meant = keyMeantBy(limits, expectation.resource)) {
            Finding &finding =
                findings.add(Rule::BadExpectation, {&entry, entry.find(Key::Measure)}, {expectation.resource});
            finding.suggest(meant->spelling).phrase = QT_TRANSLATE_NOOP("Tr", "No file knows such a resource.");
        } else if (!lasting.stillHolds(expectation)) {
            open.push_back(expectation);
        }
    }
    Prover prover(limits, Budget(stop), open.size());
    for (const Expectation &expectation : open) {
        const Entry &entry = *expectation.entry;
        Proof proof = prover.prove(expectation);
        if (proof.outcome == Proof::Outcome::Holds)
            continue;
        const Rule rule = proof.outcome == Proof::Outcome::Broken ? Rule::BrokenExpectation : Rule::UnprovedExpectation;
        Finding &finding = findings.addAt(rule, entry.first, statementOf(meaning.line(entry.first)));
        finding.subject = {&entry};
        if (proof.caps.size() == 1 && proof.caps.front().files == &meaning && proof.caps.front().limit)
            finding.related = meaning.placeOf(Subject{proof.caps.front().limit, proof.caps.front().value});
        finding.proof = std::make_shared<const Proof>(std::move(proof));
    }
}

} // namespace lsb
