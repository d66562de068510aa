#include "model/base/linediff.h"

#include "model/base/diff.h"
#include "model/base/tr.h"

#include <algorithm>
#include <functional>

namespace lsb {

namespace {

using LineWriter = std::function<QByteArray(char, std::string_view)>;

/// An empty range is named by the line before it.
QByteArray rangeText(int first, int count)
{
    return QByteArray::number(count == 0 ? first : first + 1) + ',' + QByteArray::number(count);
}

QByteArray unified(std::string_view before, std::string_view after, const LineWriter &write)
{
    constexpr int context = 3;
    const std::vector<std::string_view> oldLines = linesOf(before);
    const std::vector<std::string_view> newLines = linesOf(after);
    const std::vector<Hunk> hunks = diff(oldLines, newLines);
    QByteArray text;
    const auto add = [&](char sign, const std::vector<std::string_view> &lines, int begin, int end) {
        for (int i = begin; i < end; ++i)
            text += write(sign, lines[i]);
    };
    for (auto first = hunks.begin(); first != hunks.end();) {
        auto last = first;
        while (last + 1 != hunks.end() && (last + 1)->oldBegin - last->oldEnd <= 2 * context)
            ++last;
        const int lead = std::min(context, first->oldBegin);
        const int trail = std::min(context, int(oldLines.size()) - last->oldEnd);
        text += "@@ -" + rangeText(first->oldBegin - lead, last->oldEnd - first->oldBegin + lead + trail);
        text += " +" + rangeText(first->newBegin - lead, last->newEnd - first->newBegin + lead + trail) + " @@\n";
        for (int at = first->oldBegin - lead; first <= last; at = (first++)->oldEnd) {
            add(' ', oldLines, at, first->oldBegin);
            add('-', oldLines, first->oldBegin, first->oldEnd);
            add('+', newLines, first->newBegin, first->newEnd);
        }
        add(' ', oldLines, last->oldEnd, last->oldEnd + trail);
    }
    return text;
}

} // namespace

QString lineDiff(std::string_view before, std::string_view after, const Codec &codec)
{
    return QString::fromUtf8(unified(before, after, [&](char sign, std::string_view line) {
        const bool ended = line.ends_with('\n');
        QString text = QChar(sign) + Codec::reveal(codec.decode(line).chopped(int(ended))).replace('\r', "^M");
        // As in git, a changed line shows its CR, or a change of line ends alone would look like none.
        text += sign != ' ' && line.ends_with("\r\n") ? "^M\n" : "\n";
        if (!ended && sign != ' ')
            text += "\\ " + Tr::tr("No line end") + '\n';
        return text.toUtf8();
    }));
}

QByteArray patchOf(const QString &path, std::string_view before, std::string_view after)
{
    const QByteArray hunks = unified(before, after, [](char sign, std::string_view line) {
        return QByteArray(sign + QByteArray(line.data(), std::ssize(line))
                          + (line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n"));
    });
    // The tab tells where a name with blanks ends.
    const QByteArray name = path.toUtf8() + (path.contains(' ') ? "\t\n" : "\n");
    return hunks.isEmpty() ? hunks : "--- a/" + name + "+++ b/" + name + hunks;
}

} // namespace lsb
