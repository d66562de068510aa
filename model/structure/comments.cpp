#include "model/structure/comments.h"

#include "model/structure/expectationline.h"
#include "model/structure/headings.h"
#include "model/structure/managedblocks.h"

#include <algorithm>

namespace lsb {

LineRef firstLeadingComment(const Structure &structure, LineRef line)
{
    if (isExpectation(structure.line(line)))
        return line;
    LineRef first = line;
    for (; first.line > 0; --first.line) {
        const LineRef above{first.file, first.line - 1};
        const auto isCommentedOut = [&](int owner) { return structure.entries[owner].commentedOut; };
        if (structure.line(above).kind != LineKind::Comment
            || std::ranges::any_of(structure.owners.all(above), isCommentedOut))
            return first;
        if (endsHeading(structure, above) || isBlockMarker(structure.line(above))
            || isExpectation(structure.line(above)))
            return first;
    }
    return line;
}

std::string_view commentText(const Line &line)
{
    Q_ASSERT(!line.comment.empty());
    return line.comment.substr(line.comment.starts_with("# ") ? 2 : 1);
}

std::vector<LineRef> commentsOf(const Structure &structure, const Entry &entry)
{
    std::vector<LineRef> lines;
    for (LineRef ref = firstLeadingComment(structure, entry.first); ref != entry.first; ++ref.line)
        lines.push_back(ref);
    if (entry.commentedOut || entry.isExpectation() || entry.first.file != entry.last.file)
        return lines;
    for (LineRef ref = entry.first; ref.line <= entry.last.line; ++ref.line) {
        const Line &line = structure.line(ref);
        if (!line.comment.empty() && structure.owners.all(ref).contains(structure.indexOf(entry))
            && (entry.shape != Shape::Table || line.kind != LineKind::Comment))
            lines.push_back(ref);
    }
    return lines;
}

std::vector<LineRef> remarksOf(const Structure &structure, const Entry &entry)
{
    std::set<LineRef> marks;
    for (const EndDate &end : structure.endDatesOf(entry)) {
        if (end.isWholeComment && end.lastDay.isValid())
            marks.insert(end.line);
    }
    std::vector<LineRef> lines = commentsOf(structure, entry);
    std::erase_if(lines, [&](LineRef ref) { return marks.contains(ref) || isGrantMark(structure.line(ref)); });
    return lines;
}

std::vector<LineRef> leadingComments(const Structure &structure, const Entry &entry)
{
    const std::vector<LineRef> lines = remarksOf(structure, entry);
    return {lines.begin(), std::ranges::lower_bound(lines, entry.first)};
}

std::vector<LineRef> innerComments(const Structure &structure, const Entry &entry)
{
    const std::vector<LineRef> lines = remarksOf(structure, entry);
    return {std::ranges::lower_bound(lines, entry.first), lines.end()};
}

} // namespace lsb
