#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/checks.h"
#include "parser/cells.h"

#include <QRegularExpression>

namespace lsb {

namespace {

void checkName(const Entry &entry, const Value &value, Findings &findings)
{
    const SectionSpec &section = sectionSpec(entry.kind);
    if (section.longestName == 0)
        return;
    const auto allowed = [&](char c) {
        return isLetter(c) || isDigit(c) || section.namePunctuation.find(c) != std::string_view::npos;
    };
    if (!std::ranges::all_of(value.text, allowed)) {
        std::string mended = simplified(value.text.substr(0, section.longestName));
        std::ranges::replace_if(mended, std::not_fn(allowed), '_');
        findings.add(Rule::NameCharacters, value, {value.text, section.namePunctuation})
            .correct(isAscii(value.text) ? mended : "");
    } else if (std::ssize(value.text) > section.longestName) {
        findings.add(Rule::NameTooLong, value,
                     {std::to_string(value.text.size()), std::to_string(section.longestName)});
    }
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
    return containsAny(name, "=\";()!") || name.starts_with("//") || name.ends_with('\\');
}

/// Mends commas and tildes in the whole list, so that they are one finding with one fix.
std::string respaced(std::string_view list)
{
    std::string result = withBlanksAt(withBlanksAt(list, ',', " "), '~', " ~");
    for (std::size_t at = 0; (at = result.find("~ ", at)) != std::string::npos;)
        result.erase(++at, 1);
    return simplified(result.substr(0, result.find_last_not_of('~') + 1));
}

void checkNames(const Value &value, Findings &findings)
{
    if (startsWithWord(value.text, "PER(") || startsWithWord(value.text, "SHARED(")) {
        findings.add(Rule::DialectSyntax, value, {value.text});
        return;
    }
    const std::vector<ListedName> names = parseNames(value.text);
    std::vector<Rule> reported;
    for (const ListedName &listed : names) {
        const auto rule = faultOfName(*value.spec, listed);
        if (!rule || std::ranges::count(reported, *rule) > 0)
            continue;
        reported.push_back(*rule);
        const bool spacing = rule == Rule::CommaInList || rule == Rule::MisplacedTilde;
        const std::string_view where = spacing ? spanning(listed.text, names.back().text) : listed.text;
        Finding &finding = findings.add(*rule, value.line, where, {listed.text, value.keyName()});
        if (spacing)
            finding.correct(respaced(where));
        else if (rule == Rule::UpperCaseAll)
            finding.correct(listed.isExcluded() ? "~all" : "all");
    }
    if (reported.empty() && !names.empty() && std::ranges::all_of(names, &ListedName::isExcluded))
        findings.add(Rule::OnlyExclusions, value.line, names.front().text)
            .correct("all " + std::string(names.front().text));
}

/// The number without thousands separators or with a decimal point, where that is clearly meant.
std::string mendedNumber(ValueKind kind, std::string_view text)
{
    static const QRegularExpression decimalComma(R"(^\d+,\d+$)");
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([,.' ]\d{3})+$|^\d+ +%$)");
    std::string mended(text);
    if (kind == ValueKind::SlotsPerCpu) {
        std::ranges::replace(mended, ',', '.');
        return decimalComma.match(toText(text)).hasMatch() ? mended : "";
    }
    std::erase_if(mended, [](char c) { return !isDigit(c) && c != '%'; });
    return grouped.match(toText(text)).hasMatch() && (kind == ValueKind::Memory || !text.ends_with('%')) ? mended : "";
}

bool isLegal(ValueKind kind, const Amount &amount, std::string_view text)
{
    if (amount.isCpuCount)
        return kind == ValueKind::Slots || kind == ValueKind::SlotsPerCpu;
    if (amount.isPercent())
        return kind == ValueKind::Memory && !amount.hasPoint && !containsAny(text, " \t");
    return amount.suffix.empty() && (!amount.hasPoint || kind == ValueKind::SlotsPerCpu);
}

void checkAmount(const Value &value, Findings &findings)
{
    const ValueKind kind = value.spec->kind;
    const auto amount = parseAmount(value.text);
    const auto unit = amount && kind == ValueKind::Memory ? parseMemoryUnit(amount->suffix) : std::nullopt;
    if (unit) {
        const MemoryUnit own = findings.snapshot().unitOf(value.key());
        const auto converted = convertMemory(*amount, *unit, own);
        findings.add(Rule::UnitSuffix, value, {value.keyName(), spelling(own), value.text})
            .correct(converted ? std::to_string(*converted) : "");
    } else if (value.text.starts_with('[') && contains(value.text, "-")) {
        findings.add(Rule::DialectValue, value, {value.text});
    } else if (!amount || !isLegal(kind, *amount, value.text)) {
        findings.add(Rule::BadNumber, value, {value.text, value.keyName()})
            .correct(mendedNumber(kind, value.text))
            .phrase = expectedAmount(kind);
    } else if (amount->isPercent() && amount->exceeds(100)) {
        findings.add(Rule::PercentOver100, value, {value.text});
    } else if (amount->exceeds(largestNumber)) {
        findings.add(Rule::NumberTooLarge, value, {value.text});
    }
}

void checkResourceName(const Value &value, std::string_view name, Findings &findings)
{
    if (const std::size_t at = name.find_first_of(":.()[+*/!&|<>@= \t"); at != std::string_view::npos)
        findings.add(Rule::ResourceNameCharacters, value.line, name,
                     {name, isBlank(name[at]) ? "\u2423" : name.substr(at, 1)});
    else if (contains(name, "-"))
        findings.add(Rule::ResourceNameHyphen, value.line, name, {name});
}

bool isParenthesised(const Value &cell, const Snapshot &snapshot)
{
    const std::string_view code = snapshot.line(cell.line).code;
    return trimmed(code.substr(0, cell.text.data() - code.data())).ends_with('(');
}

void checkResources(const Entry &entry, const Value &value, Findings &findings)
{
    const PairList list = parsePairs(value.text);
    const auto notWhole = std::ranges::find_if(list.pairs, [](const Pair &pair) { return !wholeNumber(pair.amount); });
    if (const std::string_view fault = notWhole == list.pairs.end() ? list.malformed : notWhole->text; !fault.empty()) {
        findings.add(Rule::BadResourceList, value.line, fault, {fault});
        return;
    }
    if (entry.shape == Shape::Row && !isParenthesised(value, findings.snapshot()))
        findings.add(Rule::ResourceCellParentheses, value).correct('(' + std::string(value.text) + ')');
    for (const Pair &pair : list.pairs) {
        checkResourceName(value, pair.name, findings);
        if (wholeNumber(pair.amount) > largestNumber)
            findings.add(Rule::NumberTooLarge, value.line, pair.amount, {pair.amount});
    }
}

void checkYesNo(const Value &value, Findings &findings)
{
    if (sameWord(value.text, "Y") || sameWord(value.text, "N"))
        return;
    const auto isOneOf = [&](std::initializer_list<std::string_view> all) {
        return std::ranges::any_of(all, [&](std::string_view word) { return sameWord(word, value.text); });
    };
    Finding &finding = findings.add(Rule::BadChoice, value, {value.text, value.keyName(), "Y, N"});
    if (isOneOf({"yes", "true", "ja", "j"}))
        finding.correct("Y");
    else if (isOneOf({"no", "false", "nein"}))
        finding.correct("N");
}

void checkMethod(const Value &value, Findings &findings)
{
    const std::string_view nearest = nearestWord(value.text, {"PER_JOB", "PER_HOST", "PER_TASK"});
    if (sameWord(value.text, "PER_SLOT"))
        findings.add(Rule::OldMethod, value).correct("PER_TASK");
    else if (!sameWord(value.text, nearest))
        findings.add(Rule::BadChoice, value, {value.text, value.keyName(), "PER_JOB, PER_HOST, PER_TASK, -"})
            .correct(nearest);
}

void checkByKind(const Entry &entry, const Value &value, Findings &findings)
{
    switch (value.spec->kind) {
    case ValueKind::Name: checkName(entry, value, findings); break;
    case ValueKind::Names: checkNames(value, findings); break;
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory:
    case ValueKind::Minutes: checkAmount(value, findings); break;
    case ValueKind::Resources: checkResources(entry, value, findings); break;
    case ValueKind::ResourceName: checkResourceName(value, value.text, findings); break;
    case ValueKind::YesNo: checkYesNo(value, findings); break;
    case ValueKind::Method: checkMethod(value, findings); break;
    case ValueKind::PoolType:
    case ValueKind::Requirement:
    case ValueKind::Distribution:
    case ValueKind::Loan: checkPoolValue(value, findings); break;
    case ValueKind::Windows:
        for (const SyntaxFault &fault : parseWindowValue(value.text).faults)
            findings.add(value.line, fault);
        break;
    case ValueKind::Prose:
    case ValueKind::Unchecked: break;
    }
}

} // namespace

std::optional<Rule> faultOfName(const KeySpec &spec, const ListedName &listed)
{
    constexpr int longestProject = 511;
    const std::string_view name = listed.name;
    const bool isProject = spec.domain == Domain::Project || spec.domain == Domain::LicProject;
    if (contains(name.substr(0, name.find('[')), ","))
        return Rule::CommaInList;
    if (name.empty() || contains(name, "~"))
        return Rule::MisplacedTilde;
    // A project is named freely at submission.
    if (isProject ? name == "=" : hasStrayPunctuation(name))
        return Rule::PunctuationInName;
    if (name != "all" && sameWord(name, "all"))
        return Rule::UpperCaseAll;
    if (isProject && std::ssize(name) > longestProject && characterCount(name) > longestProject)
        return Rule::ProjectNameTooLong;
    if (!isProject && spec.domain != Domain::App && wholeNumber(name))
        return Rule::NumberAsName;
    if (spec.section == SectionKind::Reservation && spec.domain == Domain::Host && listed.isExcluded()
        && (name == "allremote" || contains(name, "@")))
        return Rule::RemoteExclusion;
    return std::nullopt;
}

const char *expectedAmount(ValueKind kind)
{
    switch (kind) {
    case ValueKind::Slots: return QT_TRANSLATE_NOOP("Tr", "a whole number of 0 or more, or !");
    case ValueKind::SlotsPerCpu: return QT_TRANSLATE_NOOP("Tr", "a number of 0 or more, such as 2 or 0.5, or !");
    case ValueKind::Memory: return QT_TRANSLATE_NOOP("Tr", "a whole number of 0 or more, or a whole percentage");
    case ValueKind::Minutes: return QT_TRANSLATE_NOOP("Tr", "a whole number of minutes");
    default: return QT_TRANSLATE_NOOP("Tr", "a whole number of 0 or more");
    }
}

void checkValue(const Entry &entry, Value &value, Findings &findings)
{
    if (!value.spec || !value.isValid())
        return;
    if (findings.isExplained(value.line) && (entry.shape != Shape::Row || !isAscii(value.text))) {
        value.state = Value::State::Invalid;
    } else if (value.spec->kind == ValueKind::Prose || value.spec->kind == ValueKind::Unchecked) {
        return;
    } else if (hasPlaceholder(value.text)) {
        findings.add(Rule::TemplatePlaceholder, value, {value.text});
        value.state = Value::State::Unread;
    } else if (cellContent(value.text).empty()
               && (value.spec->role != Role::Required || value.spec->kind == ValueKind::Name)) {
        findings.add(Rule::DashValue, value, {value.text});
        value.state = Value::State::Unread;
    } else {
        const std::size_t before = findings.all().size();
        checkByKind(entry, value, findings);
        for (const Finding &finding : findings.all().subspan(before)) {
            if (finding.severity == Severity::Error)
                value.state = Value::State::Invalid;
            else if (finding.rule == Rule::DialectSyntax)
                value.state = Value::State::Unread;
        }
    }
}

} // namespace lsb
