#include "model/workspace/linecomments.h"

#include "model/edit/text/layout.h"

namespace lsb {

std::vector<Edit> commentToggles(Document *document, int first, int last)
{
    std::vector<Range> lines;
    bool allComments = true;
    for (int line = last; line >= first; --line) {
        Range range = document->rangeOfLines(line, line);
        if (line == 0 && document->text(range).starts_with(byteOrderMark))
            range.begin += int(byteOrderMark.size());
        const std::string_view text = trimmed(document->text(range));
        if (text.empty())
            continue;
        lines.push_back(range);
        allComments &= text.starts_with('#') && standaloneComment(text) == text;
    }
    std::vector<Edit> edits;
    for (const Range &range : lines) {
        const std::string_view text = document->text(range);
        const int hash = int(text.find('#'));
        if (allComments)
            edits.push_back({document, range.begin + hash, text.substr(hash).starts_with("# ") ? "# " : "#", {}});
        else
            edits.push_back({document, range.begin, {}, "# "});
    }
    return edits;
}

} // namespace lsb
