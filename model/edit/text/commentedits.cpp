#include "model/edit/text/commentedits.h"

#include "model/base/diff.h"
#include "model/base/tr.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"

namespace lsb {

namespace {

std::string asComment(std::string_view text)
{
    return text.empty() ? "#" : "# " + std::string(text);
}

} // namespace

Plan setLeadingComments(const Snapshot &snapshot, const Entry &entry, std::string_view text)
{
    const std::vector<LineRef> lines = leadingComments(snapshot, entry);
    std::vector<std::string_view> before;
    std::ranges::transform(lines, std::back_inserter(before),
                           [&](LineRef ref) { return commentText(snapshot.line(ref)); });
    std::vector<std::string_view> after = linesOf(text);
    for (std::string_view &line : after)
        line = line.substr(0, line.find('\n'));

    const int file = entry.first.file;
    const SourceText &source = snapshot.text(file);
    const auto startOf = [&](int index) {
        return snapshot.line(index < std::ssize(lines) ? lines[index] : entry.first).whole.begin;
    };
    // A blank line keeps the first comment from becoming the file's opening block.
    const bool joinsOpening = lines.empty()
                              && std::ranges::all_of(std::span(source.lines()).first(entry.first.line),
                                                     [](const Line &l) { return l.kind == LineKind::Comment; });
    Plan plan;
    for (const Hunk &hunk : diff(before, after)) {
        const int paired = std::min(hunk.oldEnd - hunk.oldBegin, hunk.newEnd - hunk.newBegin);
        for (int i = 0; i < paired; ++i)
            plan.replace(snapshot.placeOf(lines[hunk.oldBegin + i]), asComment(after[hunk.newBegin + i]));
        std::string added = joinsOpening ? "\n" : "";
        for (int i = hunk.newBegin + paired; i < hunk.newEnd; ++i)
            added.append(indentationOf(source, snapshot.line(entry.first))).append(asComment(after[i])).append("\n");
        for (int i = hunk.oldBegin + paired; i < hunk.oldEnd; ++i)
            plan.replace({file, snapshot.line(lines[i]).whole}, {});
        if (hunk.newBegin + paired < hunk.newEnd)
            plan.add(insertLines(snapshot, file, startOf(hunk.oldEnd), added));
    }
    return plan;
}

Plan setInnerComment(const Snapshot &snapshot, const Entry &entry, int index, std::string_view text)
{
    const std::vector<LineRef> lines = innerComments(snapshot, entry);
    if (index >= std::ssize(lines))
        return Plan::refused(Tr::tr("That comment is no longer there."));
    if (contains(text, "\n"))
        return Plan::refused(Tr::tr("A value cannot hold a line break or a NUL."));
    const LineRef ref = lines[index];
    const Line &line = snapshot.line(ref);
    const Place comment = snapshot.placeOf(ref, line.comment);
    if (text == commentText(line))
        return {};
    if (!text.empty())
        return Plan::replacing(comment, asComment(text));
    if (line.code.empty())
        return Plan::replacing({ref.file, line.whole}, {});
    if (line.code.ends_with('\\'))
        return Plan::replacing(comment, "#");
    return Plan::replacing({ref.file, {snapshot.placeOf(ref).range.end, comment.range.end}}, {});
}

} // namespace lsb
