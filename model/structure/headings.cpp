#include "model/structure/headings.h"

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

constexpr std::string_view decoration = "#=-*_~+ \t\r";
constexpr std::size_t shortestRule = 8;

std::string_view commentAt(const Structure &structure, LineRef line)
{
    const bool exists = line.line >= 0 && line.line < std::ssize(structure.text(line.file).lines());
    return exists && structure.line(line).kind == LineKind::Comment ? structure.line(line).comment : "";
}

std::string_view undecorated(std::string_view comment)
{
    const std::size_t begin = comment.find_first_not_of(decoration);
    if (begin == std::string_view::npos)
        return {};
    return comment.substr(begin, comment.find_last_not_of(decoration) + 1 - begin);
}

bool isRule(std::string_view comment)
{
    return trimmed(comment).size() >= shortestRule && undecorated(comment).empty();
}

/// Empty if no heading ends in this line.
std::string_view titleEndingAt(const Structure &structure, LineRef line)
{
    const std::string_view comment = trimmed(commentAt(structure, line));
    if (comment.empty() || !containsAny(comment.substr(comment.size() - 1), decoration))
        return {};
    if (isRule(comment)) {
        const bool isFramed = isRule(commentAt(structure, {line.file, line.line - 2}));
        return isFramed ? undecorated(commentAt(structure, {line.file, line.line - 1})) : "";
    }
    constexpr std::ptrdiff_t shortestWing = 4;
    const std::string_view title = undecorated(comment);
    const bool hasWings = !title.empty() && title.begin() - comment.begin() >= shortestWing
                          && comment.end() - title.end() >= shortestWing;
    return hasWings ? title : "";
}

} // namespace

bool endsHeading(const Structure &structure, LineRef line)
{
    return !titleEndingAt(structure, line).empty();
}

std::vector<Heading> headingsOf(const Structure &structure)
{
    std::vector<Heading> headings;
    for (const Entry &entry : structure.entries) {
        if (entry.shape == Shape::Row)
            continue;
        const std::size_t before = headings.size();
        for (LineRef line{entry.first.file, entry.first.line - 1}; line.isValid(); --line.line) {
            if (structure.owners.first(line) >= 0 || structure.line(line).kind == LineKind::Include)
                break;
            if (const std::string_view title = titleEndingAt(structure, line); !title.empty())
                headings.push_back({line, title, structure.indexOf(entry)});
        }
        std::reverse(headings.begin() + before, headings.end());
    }
    return headings;
}

} // namespace lsb
