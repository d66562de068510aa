#include "parser/cells.h"

#include <algorithm>

namespace lsb {

std::optional<Assignment> splitAssignment(std::string_view code)
{
    const std::size_t equals = code.find('=');
    if (equals == std::string_view::npos)
        return std::nullopt;
    return Assignment{withoutSeparators({code.data(), equals}), trimmed({code.begin() + equals + 1, code.end()})};
}

Cells splitCells(std::string_view code)
{
    Cells result;
    result.cells.reserve(8);
    // Looked up once, so that a line full of openers without a closer stays linear.
    const bool hasCloser = contains(code, "}") || contains(code, ">");
    const auto last = [&](std::string_view closer) { return hasCloser ? code.rfind(closer) : std::string_view::npos; };
    const std::size_t lastBraces = last("}}");
    const std::size_t lastBrace = last("}");
    const std::size_t lastTag = last("%>");

    std::size_t at = 0;
    const auto skipPlaceholder = [&](std::string_view opener, std::string_view closer, std::size_t lastCloser) {
        if (lastCloser != std::string_view::npos && lastCloser > at && code.substr(at).starts_with(opener))
            at = code.find(closer, at) + closer.size() - 1;
    };
    const auto separatorAt = [code](std::size_t from) { return separatorLength({code.begin() + from, code.end()}); };
    while (at < code.size()) {
        if (const std::size_t blank = code[at] == ' ' ? 1 : separatorAt(at)) {
            at += blank;
            continue;
        }
        const std::size_t begin = at;
        while (at < code.size() && (isLetter(code[at]) || isDigit(code[at])))
            ++at;
        int depth = 0;
        bool closed = false;
        for (; at < code.size() && !closed && (depth > 0 || separatorAt(at) == 0); ++at) {
            if (hasCloser) {
                skipPlaceholder("{{", "}}", lastBraces);
                skipPlaceholder("<%", "%>", lastTag);
                skipPlaceholder("${", "}", lastBrace);
            }
            if (code[at] == '(')
                ++depth;
            else if (code[at] == ')' && depth > 0)
                closed = --depth == 0 && code[begin] == '(';
        }
        result.cells.push_back(code.substr(begin, at - begin));
        result.unclosed = depth > 0;
    }
    return result;
}

std::string_view cellContent(std::string_view cell)
{
    const std::string_view content = withoutParentheses(cell);
    return content == "-" ? content.substr(0, 0) : content;
}

namespace {

/// As in __NAME__.
bool hasUnderscoredName(std::string_view text)
{
    const std::size_t open = text.find("__");
    if (open == std::string_view::npos || (open > 0 && (isLetter(text[open - 1]) || isDigit(text[open - 1]))))
        return false;
    const std::size_t close = text.find("__", open + 3);
    return close != std::string_view::npos && !containsAny(text.substr(open, close - open), " \t");
}

/// As in $NAME. The account of a Windows machine only ends in a $.
bool hasVariable(std::string_view text)
{
    return std::ranges::adjacent_find(text,
                                      [](char c, char next) { return c == '$' && (isLetter(next) || next == '_'); })
           != text.end();
}

} // namespace

TemplateLine templateLineOf(std::string_view code)
{
    if (!code.starts_with('<') && !code.starts_with('{') && !code.starts_with('%'))
        return TemplateLine::None;
    const auto isOneTag = [&](std::string_view opener, std::string_view closer) {
        return code.starts_with(opener) && code.find(closer) == code.size() - closer.size();
    };
    if (!isOneTag("<%", "%>") && !isOneTag("{{", "}}") && !isOneTag("%{", "}") && !code.starts_with("{%"))
        return TemplateLine::None;
    const auto first = std::ranges::find_if(code, isLetter);
    const std::string_view word(first, std::find_if_not(first, code.end(), isLetter));
    if (word == "if" || word == "unless" || word == "for")
        return TemplateLine::Opener;
    if (word == "else" || word == "elif" || word == "elsif")
        return TemplateLine::NextBranch;
    return word == "end" || word == "endif" || word == "endfor" ? TemplateLine::Closer : TemplateLine::Other;
}

bool hasPlaceholder(std::string_view text)
{
    if (std::ranges::none_of(text, [](char c) { return c == '{' || c == '<' || c == '@' || c == '$'; }))
        return hasUnderscoredName(text);
    if (hasUnderscoredName(text) || hasVariable(text) || contains(text, "%{"))
        return true;
    if (contains(text, "${") || contains(text, "{{") || contains(text, "{%") || contains(text, "<%"))
        return true;
    // A placeholder has an @ on either side of one name. Remote hosts (a@west,b@west) have more between theirs.
    for (std::size_t open = text.find('@'), close = 0; (close = text.find('@', open + 1)) != std::string_view::npos;
         open = close) {
        if (open != std::string_view::npos && std::ranges::all_of(text.substr(open + 1, close - open - 1), [](char c) {
                return isLetter(c) || isDigit(c) || contains("_-.", {&c, 1});
            }))
            return true;
    }
    return false;
}

} // namespace lsb
