#include "model/base/linediff.h"

#include "model/base/diff.h"
#include "model/base/tr.h"

#include <algorithm>

namespace lsb {

QString lineDiff(std::string_view before, std::string_view after, const Codec &codec)
{
    constexpr int context = 3;
    const std::vector<std::string_view> oldLines = linesOf(before);
    const std::vector<std::string_view> newLines = linesOf(after);
    const std::vector<Hunk> hunks = diff(oldLines, newLines);
    QString text;
    const auto add = [&](char sign, const std::vector<std::string_view> &lines, int begin, int end) {
        for (int i = begin; i < end; ++i) {
            const bool ended = lines[i].ends_with('\n');
            // As in git, a changed line shows its CR, or a change of line ends alone would look like none.
            text += QChar(sign) + Codec::reveal(codec.decode(lines[i]).chopped(int(ended))).replace('\r', "^M")
                    + (sign != ' ' && lines[i].ends_with("\r\n") ? "^M\n" : "\n");
            if (!ended && sign != ' ')
                text += "\\ " + Tr::tr("No line end") + '\n';
        }
    };
    for (auto first = hunks.begin(); first != hunks.end();) {
        auto last = first;
        while (last + 1 != hunks.end() && (last + 1)->oldBegin - last->oldEnd <= 2 * context)
            ++last;
        const int lead = std::min(context, first->oldBegin);
        const int trail = std::min(context, int(oldLines.size()) - last->oldEnd);
        text += QString("@@ -%1,%2 +%3,%4 @@\n")
                    .arg(first->oldBegin - lead + 1)
                    .arg(last->oldEnd - first->oldBegin + lead + trail)
                    .arg(first->newBegin - lead + 1)
                    .arg(last->newEnd - first->newBegin + lead + trail);
        for (int at = first->oldBegin - lead; first <= last; at = (first++)->oldEnd) {
            add(' ', oldLines, at, first->oldBegin);
            add('-', oldLines, first->oldBegin, first->oldEnd);
            add('+', newLines, first->newBegin, first->newEnd);
        }
        add(' ', oldLines, last->oldEnd, last->oldEnd + trail);
    }
    return text;
}

} // namespace lsb
