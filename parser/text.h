#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lsb {

// The grammar is ASCII, so everything here works on bytes. Results are views into the argument,
// which lets SourceText::rangeOf() turn any of them back into a place in the file.

constexpr std::string_view noBreakSpace = "\xC2\xA0";
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr char toUpper(char c)
{
    return c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c;
}

inline bool contains(std::string_view text, std::string_view part)
{
    return (part.size() == 1 ? text.find(part.front()) : text.find(part)) != std::string_view::npos;
}

/// Without a call for each character, which find_first_of would make.
inline bool containsAny(std::string_view text, std::string_view characters)
{
    return std::ranges::find_first_of(text, characters) != text.end();
}

/// Bytes taken by a blank at the start of the text. A no-break space or a byte-order mark counts here, so that
/// it gets its own finding without also breaking the structure around it.
constexpr std::size_t separatorLength(std::string_view text)
{
    if (text.empty() || static_cast<unsigned char>(text.front()) < 0x80)
        return std::size_t(!text.empty() && isBlank(text.front()));
    if (text.starts_with(noBreakSpace))
        return noBreakSpace.size();
    return text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
}

void forEachWord(std::string_view text, auto &&visit)
{
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
        while (end < text.size() && !isBlank(text[end]))
            ++end;
        if (end > begin)
            visit(text.substr(begin, end - begin));
    }
}

[[gnu::always_inline]] constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Printable ASCII other than the blank. No separator begins or ends with one, which is quick to test.
constexpr bool isGraphic(char c)
{
    return static_cast<signed char>(c) > ' ';
}

/// Also drops the no-break spaces and byte-order marks that separatorLength() counts.
std::string_view withoutSeparators(std::string_view text);
std::string_view firstWord(std::string_view text);
std::string_view afterFirstWord(std::string_view text);
/// From the start of one view to the end of another. Both must lie in the same text, and in this order.
std::string_view spanning(std::string_view first, std::string_view last);
/// Drops one pair of parentheses that encloses the whole text.
std::string_view withoutParentheses(std::string_view text);
std::vector<std::string_view> words(std::string_view text);
std::string joined(const std::vector<std::string> &parts, std::string_view separator = " ");
/// Trimmed, with each run of blanks made one.
std::string simplified(std::string_view text);
std::string upperCased(std::string_view text);
bool isInCapitals(std::string_view text);

[[gnu::always_inline]] constexpr bool sameWord(std::string_view a, std::string_view b)
{
    const auto isSame = [](char own, char other) { return own == other || toUpper(own) == toUpper(other); };
    return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(), isSame);
}

bool startsWithWord(std::string_view text, std::string_view prefix);
bool isAscii(std::string_view text);

/// Digits only. Saturates at 10^18 instead of overflowing.
constexpr std::optional<std::int64_t> wholeNumber(std::string_view text)
{
    constexpr std::int64_t ceiling = 1'000'000'000'000'000'000;
    std::int64_t number = 0;
    for (const char digit : text) {
        if (!isDigit(digit))
            return std::nullopt;
        number = number >= ceiling / 10 ? ceiling : number * 10 + (digit - '0');
    }
    return text.empty() ? std::nullopt : std::optional(number);
}

/// Edits between two words, ignoring case, with a swap of neighbours as one. Gives up above the limit.
int editDistance(std::string_view a, std::string_view b, int limit);
/// The candidate that the word is probably a misspelling of, or nothing.
std::string_view nearestWord(std::string_view word, const std::vector<std::string_view> &candidates);

} // namespace lsb
