#include "model/cluster/hostranges.h"
#include "model/rules/checks.h"
#include "parser/timewindow.h"

#include <QVarLengthArray>

#include <unordered_set>

namespace lsb {

namespace {

/// The hosts of a range, each with the mark of an exclusion if that has one. Empty if they are too many for a line.
std::string spelledOut(const ListedName &range)
{
    constexpr std::size_t mostHosts = 1000;
    std::vector<std::string> hosts = expandRange(range.name, mostHosts);
    for (std::string &host : hosts)
        host.insert(0, range.isExcluded() ? "~" : "");
    return joined(hosts);
}

std::string withBlanksAt(std::string_view word, char separator, std::string_view replacement)
{
    std::string result;
    for (const char c : word)
        result += c == separator ? replacement : std::string_view(&c, 1);
    return simplified(result);
}

bool hasStrayPunctuation(std::string_view name)
{
    return containsAny(name, "=\";()!") || name.starts_with("//") || name.ends_with('\\')
           || contains(name, "[") != contains(name, "]");
}

bool belongsToOtherFile(std::string_view name)
{
    const std::size_t plus = name.rfind('+');
    const bool isPreference = plus != std::string_view::npos && plus > 0 && wholeNumber(name.substr(plus + 1));
    return name == "default" || name == "others" || name.ends_with('@') || isPreference;
}

/// Mends commas and tildes in the whole list, so that they are one finding with one fix.
std::string respaced(std::string_view list)
{
    std::string result = withBlanksAt(withBlanksAt(list, ',', " "), '~', " ~");
    for (std::size_t at = 0; (at = result.find("~ ", at)) != std::string::npos;)
        result.erase(++at, 1);
    return simplified(result.substr(0, result.find_last_not_of('~') + 1));
}

void checkExclusions(Subject subject, std::span<const ListedName> names, Findings &findings)
{

    QVarLengthArray<std::string_view, 8> excluded;
    for (const ListedName &listed : names | std::views::filter(&ListedName::isExcluded))
        excluded << listed.name;
    // A grant leaves the name where it is, so that it can be taken back.
    for (const auto &[grant, mark] : grantMarksOn(findings.meaning(), *subject.value, GrantDeed::Kind::Excludes))
        excluded.removeAll(std::string_view(grant->terms.user));
    std::ranges::sort(excluded);
    const auto both = std::ranges::find_if(
        names, [&](const ListedName &listed) { return std::ranges::binary_search(excluded, listed.text); });
    if (both != names.end())
        findings.addWithin(Rule::ListedAndExcluded, subject, both->text, {both->text});
}

void checkNames(Subject subject, const ListedNames &names, Findings &findings)
{
    const Value &value = *subject.value;
    std::vector<Rule> reported;
    for (const ListedName &listed : names) {
        const std::optional<Rule> rule = ruleAgainstName(*value.spec, listed);
        if (!rule || (rule != Rule::HostRange && std::ranges::count(reported, *rule) > 0))
            continue;
        reported.push_back(*rule);
        const bool spacing = rule == Rule::CommaInList || rule == Rule::MisplacedTilde;
        const std::string_view where = spacing ? spanning(listed.text, names.back().text) : listed.text;
        Finding &finding = findings.addWithin(*rule, subject, where, {listed.text, value.keyName()});
        if (spacing)
            finding.correct(respaced(where));
        else if (rule == Rule::UpperCaseAll)
            finding.correct(listed.isExcluded() ? "~all" : "all");
        else if (rule == Rule::HostRange)
            finding.correct(spelledOut(listed));
    }
    checkExclusions(subject, names, findings);
    if (!value.isValid() || !reported.empty() || names.empty() || !std::ranges::all_of(names, &ListedName::isExcluded))
        return;
    findings.addWithin(Rule::OnlyExclusions, subject, names.front().text)
        .correct("all " + std::string(names.front().text));
}

/// `text` is the value, or the part of it that is an amount of this key.
void checkAmount(Subject subject, std::string_view text, Key key, Findings &findings)
{
    const Value &value = *subject.value;
    if (!value.isValid())
        return;
    const Amount amount = parseAmount(text).value();
    if (const std::optional<MemoryUnit> unit = parseMemoryUnit(amount.suffix)) {
        const MemoryUnit own = findings.meaning().unitOf(key);
        Finding &finding = findings.addWithin(Rule::UnitSuffix, subject, text, {value.keyName(), spelling(own), text});
        finding.assumesUnit = !findings.meaning().knownUnitOf(key);
        if (const std::optional<std::int64_t> converted = convertMemory(amount, *unit, own);
            converted && !finding.assumesUnit)
            finding.correct(std::to_string(*converted));
    } else if (amount.isPercent() && amount.exceeds(100)) {
        findings.add(Rule::PercentOver100, subject, {value.text});
    } else if (amount.exceeds(largestNumber)) {
        findings.addWithin(Rule::NumberTooLarge, subject, text, {text});
    }
}

void checkResourceName(Subject subject, std::string_view name, Findings &findings)
{
    if (subject.value->isValid() && contains(name, "-"))
        findings.addWithin(Rule::ResourceNameHyphen, subject, name, {name});
}

void checkResources(Subject subject, Findings &findings)
{
    std::unordered_set<std::string_view> names;
    for (const Pair &pair : parsePairs(subject.value->text).pairs) {
        checkResourceName(subject, pair.name, findings);
        if (!names.insert(pair.name).second)
            findings.addWithin(Rule::DuplicateResource, subject, pair.name, {pair.name});
        else if (isBuiltInResource(pair.name))
            findings.addWithin(Rule::ResourceNotCountable, subject, pair.name, {pair.name});
        if (wholeNumber(pair.amount) > largestNumber)
            findings.addWithin(Rule::NumberTooLarge, subject, pair.amount, {pair.amount});
    }
}

void checkMethod(Subject subject, Findings &findings)
{
    if (sameWord(subject.value->text, "PER_SLOT"))
        findings.add(Rule::OldMethod, subject).correct("PER_TASK");
}

void checkDistribution(Subject subject, Findings &findings)
{
    std::unordered_set<std::string_view> classes;
    std::int64_t percents = 0;
    for (const Pair &share : parsePairs(subject.value->text).pairs) {
        const Amount amount = parseAmount(share.amount).value_or(Amount());
        if (amount.isPercent() && !amount.exceeds(100)) {
            percents += amount.whole * Amount::scale + amount.fraction;
            if (amount.fraction > 0)
                findings.addWithin(Rule::FractionalPercent, subject, share.amount, {share.amount});
        }
        if (amount.isPlain() && amount.exceeds(largestNumber))
            findings.addWithin(Rule::NumberTooLarge, subject, share.amount, {share.amount});
        if (!classes.insert(share.name).second)
            findings.addWithin(Rule::DuplicateClass, subject, share.name, {share.name});
    }
    if (subject.value->isValid() && percents > 100 * Amount::scale)
        findings.add(Rule::SharesOver100, subject);
}

void checkLoanPolicy(Subject subject, Findings &findings)
{
    const LoanPolicy policy = parseLoanPolicy(subject.value->text);
    if (const LoanClause *queues = policy.find(LoanWord::Queues)) {
        ListedNames names = parseNames(queues->argument);
        for (ListedName &listed : names) {
            if (listed.text.starts_with('!') && listed.text.size() > 1)
                listed = {listed.text.substr(1), listed.text.substr(1)};
        }
        checkNames(subject, names, findings);
    }
    const LoanClause *retain = policy.find(LoanWord::Retain);
    if (!retain)
        return;
    Finding &finding = findings.addWithin(Rule::RetainDeprecated, subject, retain->keyword);
    if (!policy.find(LoanWord::IdleBuffer))
        finding.correct(spelling(LoanWord::IdleBuffer));
}

void checkPoolType(Subject subject, Findings &findings)
{
    const std::optional<PoolType> type = parsePoolType(subject.value->text);
    if (!type || type->unit != PoolUnit::Package || !subject.value->isValid())
        return;
    if (!type->packageMemory.empty())
        checkAmount(subject, type->packageMemory, Key::Mem, findings);
    const auto isNothing = [](std::string_view text) { return text.empty() || wholeNumber(text) == 0; };
    const bool hasNumber = !type->packageSlots.empty() || !type->packageMemory.empty();
    if (hasNumber && isNothing(type->packageSlots) && isNothing(type->packageMemory))
        findings.add(Rule::EmptyPackage, subject);
}

void checkSelection(Subject subject, Findings &findings)
{
    const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '-'; };
    const std::string_view text = subject.value->text;
    const auto count = [&](char c) { return std::ranges::count(text, c); };
    if (count('(') != count(')') || count('[') != count(']'))
        findings.add(Rule::UnbalancedSelection, subject);
    for (auto at = std::ranges::find_if(text, inName); at != text.end();) {
        const std::string_view word(at, std::find_if_not(at, text.end(), inName));
        if (isLoadIndex(word)) {
            findings.addWithin(Rule::DynamicSelection, subject, word, {word});
            return;
        }
        at = std::find_if(word.end(), text.end(), inName);
    }
}

void checkWindows(Subject subject, Findings &findings)
{
    if (subject.entry->isExpectation())
        return;
    for (const SyntaxFault &fault : parseWindowValue(subject.value->text).faults)
        findings.addAt(subject.value->line, fault).subject = subject;
}

void checkValue(Subject subject, Findings &findings)
{
    switch (subject.value->spec->kind) {
    case ValueKind::Names: return checkNames(subject, parseNames(subject.value->text), findings);
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory:
    case ValueKind::Minutes: return checkAmount(subject, subject.value->text, subject.value->key(), findings);
    case ValueKind::Resources: return checkResources(subject, findings);
    case ValueKind::ResourceName: return checkResourceName(subject, subject.value->text, findings);
    case ValueKind::Method: return checkMethod(subject, findings);
    case ValueKind::Requirement: return checkSelection(subject, findings);
    case ValueKind::Distribution: return checkDistribution(subject, findings);
    case ValueKind::Loan: return checkLoanPolicy(subject, findings);
    case ValueKind::Windows: return checkWindows(subject, findings);
    case ValueKind::PoolType: return checkPoolType(subject, findings);
    case ValueKind::Name:
    case ValueKind::YesNo:
    case ValueKind::Measure:
    case ValueKind::Relation:
    case ValueKind::Prose:
    case ValueKind::Unchecked: return;
    }
}

} // namespace

std::optional<Rule> ruleAgainstName(const KeySpec &spec, const ListedName &listed)
{
    const std::string_view name = listed.name;
    const auto isPlain = [](char c) { return isLetter(c) || isDigit(c) || c == '_'; };
    const bool hasPunctuation = !std::ranges::all_of(name, isPlain);
    const bool isProject = spec.domain == Domain::Project || spec.domain == Domain::LicProject;
    if (hasPunctuation && contains(name.substr(0, name.find('[')), ","))
        return Rule::CommaInList;
    if (name.empty() || (hasPunctuation && contains(name, "~")))
        return Rule::MisplacedTilde;
    // A project is named freely at submission.
    if (hasPunctuation && (isProject ? name == "=" : hasStrayPunctuation(name)))
        return Rule::PunctuationInName;
    if (name != "all" && sameWord(name, "all"))
        return Rule::UpperCaseAll;
    if (!isProject && spec.domain != Domain::App && wholeNumber(name))
        return Rule::NumberAsName;
    if (hasGroups(spec.domain) && belongsToOtherFile(name))
        return Rule::WordOfOtherFile;
    if (spec.domain == Domain::Host && hasPunctuation && contains(name, "[")
        && !expandRange(name, longestRange).empty())
        return Rule::HostRange;
    return std::nullopt;
}

void checkValues(const Meaning &meaning, Findings &findings)
{
    for (const Entry &entry : meaning.entries) {
        for (const Value &value : entry.values) {
            if (value.spec && (value.isValid() || value.state == Value::State::Invalid))
                checkValue({&entry, &value}, findings);
        }
    }
}

} // namespace lsb
