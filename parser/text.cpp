#include "parser/text.h"

#include <QtGlobal>

#include <algorithm>
#include <cstring>
#include <numeric>

namespace lsb {

std::string_view withoutSeparators(std::string_view text)
{
    text = trimmed(text);
    if (text.empty() || (isGraphic(text.front()) && isGraphic(text.back())))
        return text;
    while (const std::size_t length = separatorLength(text))
        text.remove_prefix(length);
    text = trimmed(text);
    while (text.ends_with(noBreakSpace))
        text = trimmed(text.substr(0, text.size() - noBreakSpace.size()));
    return text;
}

std::string_view firstWord(std::string_view text)
{
    while (const std::size_t length = separatorLength(text))
        text.remove_prefix(length);
    auto end = text.begin();
    while (end != text.end() && (isGraphic(*end) || separatorLength({end, text.end()}) == 0))
        ++end;
    return {text.begin(), end};
}

std::string_view afterFirstWord(std::string_view text)
{
    const std::string_view word = firstWord(text);
    return withoutSeparators({word.end(), text.end()});
}

std::string_view spanning(std::string_view first, std::string_view last)
{
    Q_ASSERT(first.begin() <= last.end());
    return {first.begin(), last.end()};
}

std::string_view withoutParentheses(std::string_view text)
{
    text = trimmed(text);
    if (!text.starts_with('(') || !text.ends_with(')'))
        return text;
    int depth = 0;
    for (const char c : text.substr(0, text.size() - 1)) {
        depth += int(c == '(') - int(c == ')');
        if (depth == 0)
            return text;
    }
    return depth == 1 ? trimmed(text.substr(1, text.size() - 2)) : text;
}

std::vector<std::string_view> words(std::string_view text)
{
    std::vector<std::string_view> result;
    forEachWord(text, [&](std::string_view word) { result.push_back(word); });
    return result;
}

std::string joined(const std::vector<std::string> &parts, std::string_view separator)
{
    std::string result;
    for (const std::string &part : parts) {
        if (&part != &parts.front())
            result += separator;
        result += part;
    }
    return result;
}

std::string simplified(std::string_view text)
{
    std::string result(trimmed(text));
    std::ranges::replace_if(result, isBlank, ' ');
    result.erase(std::ranges::unique(result, [](char c, char next) { return c == ' ' && next == ' '; }).begin(),
                 result.end());
    return result;
}

bool isInCapitals(std::string_view text)
{
    return std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::string upperCased(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), toUpper);
    return result;
}

bool startsWithWord(std::string_view text, std::string_view prefix)
{
    return sameWord(text.substr(0, prefix.size()), prefix);
}

bool isAscii(std::string_view text)
{
    std::uint64_t bits = 0;
    for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        bits |= word;
    }
    for (const char c : text)
        bits |= static_cast<unsigned char>(c);
    return (bits & 0x8080'8080'8080'8080) == 0;
}

int editDistance(std::string_view a, std::string_view b, int limit)
{
    constexpr std::size_t longestWord = 100;
    if (std::abs(int(a.size()) - int(b.size())) > limit || a.size() > longestWord)
        return limit + 1;
    std::vector<int> older(b.size() + 1);
    std::vector<int> previous(older.size());
    std::vector<int> row(older.size());
    std::iota(previous.begin(), previous.end(), 0);
    const auto same = [&](std::size_t i, std::size_t j) { return toUpper(a[i - 1]) == toUpper(b[j - 1]); };
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = int(i);
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + int(!same(i, j))});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        if (std::ranges::min(row) > limit)
            return limit + 1;
        older.swap(previous);
        previous.swap(row);
    }
    return previous.back();
}

std::string_view nearestWord(std::string_view word, const std::vector<std::string_view> &candidates)
{
    int best = std::clamp(int(word.size()) / 3, 1, 3) + 1;
    std::string_view nearest;
    for (const std::string_view candidate : candidates) {
        if (const int distance = editDistance(word, candidate, best - 1); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace lsb
