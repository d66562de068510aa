#include "model/rules/checks.h"

#include <unordered_set>

namespace lsb {

namespace {

void checkDistribution(const Value &value, Findings &findings)
{
    const PairList list = parsePairs(value.text);
    std::unordered_set<std::string_view> classes;
    std::int64_t percents = 0;
    for (const Pair &share : list.pairs) {
        const auto amount = parseAmount(share.amount);
        if (!amount || !(amount->isPlain() || amount->isPercent())) {
            findings.add(Rule::BadDistribution, value.line, share.text, {share.text});
            return;
        }
        if (amount->isPercent() && amount->exceeds(100))
            findings.add(Rule::ShareOver100, value.line, share.amount, {share.name});
        else if (amount->isPercent())
            percents += amount->whole * Amount::scale + amount->fraction;
        else if (amount->exceeds(largestNumber))
            findings.add(Rule::NumberTooLarge, value.line, share.amount, {share.amount});
        if (amount->fraction > 0 && !amount->exceeds(100))
            findings.add(Rule::FractionalPercent, value.line, share.amount, {share.amount});
        if (!classes.insert(share.name).second)
            findings.add(Rule::DuplicateClass, value.line, share.name, {share.name});
    }
    if (!list.malformed.empty())
        findings.add(Rule::BadDistribution, value.line, list.malformed, {list.malformed});
    else if (percents > 100 * Amount::scale)
        findings.add(Rule::SharesOver100, value);
}

void checkLoanPolicy(const Value &value, Findings &findings)
{
    const LoanPolicy policy = parseLoanPolicy(value.text);
    if (!policy.malformed.empty())
        findings.add(Rule::BadLoanPolicy, value.line, policy.malformed, {policy.malformed});
    else if (!policy.find(LoanWord::Queues))
        findings.add(Rule::LoanWithoutQueues, value);
    if (const LoanClause *retain = policy.find(LoanWord::Retain))
        findings.add(Rule::RetainDeprecated, value.line, retain->keyword)
            .correct(policy.find(LoanWord::IdleBuffer) ? "" : "IDLE_BUFFER");
}

void checkSelection(const Value &value, Findings &findings)
{
    const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '-'; };
    for (auto at = value.text.begin(); (at = std::find_if(at, value.text.end(), inName)) != value.text.end();) {
        const std::string_view word(at, std::find_if_not(at, value.text.end(), inName));
        if (isLoadIndex(word)) {
            findings.add(Rule::DynamicSelection, value.line, word, {word});
            return;
        }
        at = word.end();
    }
}

/// When the pool's TYPE is one that takes hosts.
Activity hostBased(const Entry &pool)
{
    Activity result = Activity::never();
    for (const Value &value : pool.valuesOf(Key::Type)) {
        if (const auto type = parsePoolType(value.text); type && type->unit != PoolUnit::Resource)
            result = result | value.activity;
    }
    return result;
}

bool leavesHosts(const Value &hosts)
{
    const std::vector<ListedName> names = parseNames(hosts.text);
    return std::ranges::count(names, "all", &ListedName::text) == 0
           || std::ranges::any_of(names, &ListedName::isExcluded);
}

bool hasRemoteHosts(const Value &hosts)
{
    const std::vector<ListedName> names = parseNames(hosts.text);
    return std::ranges::any_of(names,
                               [](const ListedName &n) { return n.text == "allremote" || contains(n.text, "@"); });
}

} // namespace

void checkPoolValue(const Value &value, Findings &findings)
{
    if (value.key() == Key::Distribution)
        checkDistribution(value, findings);
    else if (value.key() == Key::LoanPolicies)
        checkLoanPolicy(value, findings);
    else if (value.key() == Key::ResSelect)
        checkSelection(value, findings);
    else if (!parsePoolType(value.text))
        findings.add(Rule::BadPoolType, value, {value.text})
            .correct(contains(value.text, "[") ? "" : nearestWord(value.text, {"slots", "hosts"}));
}

void checkPools(const Snapshot &snapshot, Findings &findings)
{
    // Each pool that takes all hosts at a time when no earlier one does.
    std::vector<std::pair<const Entry *, Activity>> greedy;
    Activity taken = Activity::never();
    for (const Entry &pool : snapshot.liveEntries(SectionKind::Pool)) {
        const Activity active = hostBased(pool);
        if (active.isUnknown())
            continue;
        const Activity starved = active & taken & ~pool.activityOf(Key::Hosts, hasRemoteHosts);
        if (starved.occurs() != Overlap::Never) {
            const Entry *taker = std::ranges::find_if(greedy, [&](const auto &g) {
                                     return g.second.overlaps(starved) != Overlap::Never;
                                 })->first;
            findings.add(Rule::StarvedPool, pool, {taker->name}).when(starved.occurs()).related =
                snapshot.placeOf(taker->first);
        }
        if (pool.mayHide(Key::Hosts) || pool.mayHide(Key::ResSelect))
            continue;
        const Activity takesAll = active & ~pool.activityOf(Key::ResSelect) & ~pool.activityOf(Key::Hosts, leavesHosts);
        if (takesAll.exceeds(taken) != Overlap::Never) {
            greedy.emplace_back(&pool, takesAll);
            taken = taken | takesAll;
        }
    }
}

} // namespace lsb
