#include "parser/values.h"

#include <algorithm>
#include <array>

namespace lsb {

namespace {

constexpr std::array<std::string_view, 5> loanWords{"QUEUES", "CLOSE_ON_DEMAND", "DURATION", "IDLE_BUFFER", "RETAIN"};

std::string_view takeWhile(std::string_view &text, bool (*belongs)(char))
{
    const std::string_view taken(text.begin(), std::ranges::find_if_not(text, belongs));
    text.remove_prefix(taken.size());
    return taken;
}

bool isKeywordCharacter(char c)
{
    return isLetter(c) || c == '_';
}

/// Takes [ ] from the start of the text and returns it with its brackets, or nothing.
std::string_view takeBrackets(std::string_view &text)
{
    const std::string_view rest = trimmed(text);
    const std::size_t close = rest.starts_with('[') ? rest.find(']') : std::string_view::npos;
    if (close == std::string_view::npos || rest.rfind('[', close) != 0)
        return {};
    text = rest.substr(close + 1);
    return rest.substr(0, close + 1);
}

std::string_view insideBrackets(std::string_view brackets)
{
    return trimmed(brackets.substr(1, brackets.size() - 2));
}

bool readPackage(std::string_view text, PoolType &type)
{
    for (bool more = true; more;) {
        const std::size_t colon = text.find(':');
        const std::string_view part = text.substr(0, colon);
        const std::size_t equals = part.find('=');
        const std::string_view key = trimmed(part.substr(0, equals));
        std::string_view &target = sameWord(key, "slots") ? type.packageSlots : type.packageMemory;
        if (equals == std::string_view::npos || !(sameWord(key, "slots") || sameWord(key, "mem")) || !target.empty())
            return false;
        target = trimmed(part.substr(equals + 1));
        const std::optional<Amount> size = sameWord(key, "mem") ? parseAmount(target) : std::nullopt;
        const bool hasUnit = size && !size->suffix.empty() && isLetter(size->suffix.front());
        // The reference's syntax line makes the number after slots= optional.
        if (!wholeNumber(target) && !hasUnit && !(target.empty() && sameWord(key, "slots")))
            return false;
        more = colon != std::string_view::npos;
        text.remove_prefix(more ? colon + 1 : 0);
    }
    return true;
}

bool isValid(const LoanClause &clause, bool hasBrackets)
{
    const auto amount = parseAmount(clause.argument);
    switch (clause.word) {
    case LoanWord::Queues: return !clause.argument.empty();
    case LoanWord::CloseOnDemand: return !hasBrackets;
    case LoanWord::Duration: return amount && amount->isPlain();
    case LoanWord::IdleBuffer:
    case LoanWord::Retain: return amount && (amount->isPlain() || (amount->isPercent() && !amount->exceeds(100)));
    }
    return false;
}

} // namespace

std::int64_t Amount::percentOf(std::int64_t size) const
{
    __extension__ using Wide = __int128;
    return std::int64_t((Wide(whole) * scale + fraction) * size / (Wide(100) * scale));
}

std::optional<Amount> parseAmount(std::string_view text)
{
    Amount amount;
    if (text == "!") {
        amount.isCpuCount = true;
        return amount;
    }
    const std::string_view whole = takeWhile(text, isDigit);
    amount.whole = wholeNumber(whole).value_or(0);
    std::string_view decimals;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        amount.hasPoint = true;
        decimals = takeWhile(text, isDigit);
        std::int64_t weight = Amount::scale;
        for (const char digit : decimals)
            amount.fraction += (digit - '0') * (weight /= 10);
    }
    amount.suffix = trimmed(text);
    return whole.empty() && decimals.empty() ? std::nullopt : std::optional(amount);
}

ListedNames parseNames(std::string_view text)
{
    ListedNames names;
    forEachWord(withoutParentheses(text),
                [&](std::string_view word) { names.push_back({word, word.substr(word.starts_with('~') ? 1 : 0)}); });
    return names;
}

bool namesAll(std::span<const ListedName> list)
{
    return std::ranges::count(list, "all", &ListedName::text) > 0;
}

bool isRemoteHost(std::string_view name)
{
    return name == "allremote" || contains(name, "@");
}

PairList parsePairs(std::string_view text)
{
    PairList list;
    list.pairs.reserve(4);
    for (std::string_view rest = withoutParentheses(text); !rest.empty(); rest = trimmed(rest)) {
        const std::string_view brackets = takeBrackets(rest);
        const std::string_view inner = brackets.empty() ? brackets : insideBrackets(brackets);
        const std::size_t comma = inner.find(',');
        const Pair pair{brackets, trimmed(inner.substr(0, comma)),
                        comma == std::string_view::npos ? std::string_view() : trimmed(inner.substr(comma + 1))};
        if (pair.name.empty() || pair.amount.empty() || containsAny(pair.name, " \t")) {
            list.malformed = brackets.empty() ? rest : brackets;
            return list;
        }
        list.pairs.push_back(pair);
    }
    if (list.pairs.empty())
        list.malformed = text;
    return list;
}

std::optional<PoolType> parsePoolType(std::string_view text)
{
    const std::string_view word = takeWhile(text, isKeywordCharacter);
    const std::string_view brackets = takeBrackets(text);
    PoolType type;
    bool valid = false;
    if (brackets.empty()) {
        type.unit = sameWord(word, "hosts") ? PoolUnit::Hosts : PoolUnit::Slots;
        valid = sameWord(word, "hosts") || sameWord(word, "slots");
    } else if (sameWord(word, "resource")) {
        type.unit = PoolUnit::Resource;
        type.resource = insideBrackets(brackets);
        valid = words(type.resource).size() == 1;
    } else if (sameWord(word, "package")) {
        type.unit = PoolUnit::Package;
        valid = readPackage(insideBrackets(brackets), type);
    }
    return valid && text.empty() ? std::optional(type) : std::nullopt;
}

const LoanClause *LoanPolicy::find(LoanWord word) const
{
    const auto clause = std::ranges::find(clauses, word, &LoanClause::word);
    return clause == clauses.end() ? nullptr : &*clause;
}

LoanPolicy parseLoanPolicy(std::string_view text)
{
    LoanPolicy policy;
    for (std::string_view rest = withoutParentheses(text); !rest.empty(); rest = trimmed(rest)) {
        const std::string_view start = rest;
        const std::string_view keyword = takeWhile(rest, isKeywordCharacter);
        const std::string_view brackets = takeBrackets(rest);
        const auto *known =
            std::ranges::find_if(loanWords, [&](std::string_view word) { return sameWord(word, keyword); });
        const LoanClause clause{LoanWord(known - loanWords.begin()),
                                brackets.empty() ? keyword : spanning(keyword, brackets), keyword,
                                brackets.empty() ? brackets : insideBrackets(brackets)};
        if (known == loanWords.end() || !isValid(clause, !brackets.empty()) || policy.find(clause.word)) {
            policy.malformed = clause.text.empty() ? start : clause.text;
            break;
        }
        policy.clauses.push_back(clause);
    }
    return policy;
}

std::string_view spelling(LoanWord word)
{
    return loanWords[std::size_t(word)];
}

} // namespace lsb
