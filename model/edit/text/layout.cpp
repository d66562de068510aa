#include "model/edit/text/layout.h"

#include "model/base/codec.h"
#include "model/base/diff.h"

namespace lsb {

namespace {

constexpr int tabWidth = 8;

bool endsInBackslash(const SourceText &source, int offset)
{
    const std::string_view before = source.text({0, offset});
    if (offset == 0 || source.lines().empty())
        return false;
    const Line &line = source.lines()[source.lineAt(offset - 1)];
    return line.kind != LineKind::Else && line.kind != LineKind::Endif && line.comment.empty()
           && trimmed(before.substr(0, before.size() - int(before.ends_with('\n')))).ends_with('\\');
}

std::string joinedRun(const std::vector<std::string_view> &all, int begin, int end)
{
    return joined({all.begin() + begin, all.begin() + end});
}

class WordEditor
{
public:
    WordEditor(const SourceText &source, int file, const std::vector<std::string_view> &old)
        : m_source(source), m_file(file), m_old(old)
    {
    }

    void apply(const Hunk &hunk, const std::vector<std::string_view> &fresh, Plan &plan) const
    {
        const int paired = std::min(hunk.oldEnd - hunk.oldBegin, hunk.newEnd - hunk.newBegin);
        for (int i = 0; i < paired; ++i)
            plan.replace({m_file, word(hunk.oldBegin + i)}, std::string(fresh[hunk.newBegin + i]));
        const int at = hunk.oldBegin + paired;
        const std::string added = joinedRun(fresh, hunk.newBegin + paired, hunk.newEnd);
        if (at < hunk.oldEnd)
            remove(at, hunk.oldEnd, plan);
        else if (!added.empty() && at == 0)
            plan.insert(m_file, word(0).begin, added + ' ');
        else if (!added.empty())
            plan.insert(m_file, word(at - 1).end, ' ' + added);
    }

private:
    Range word(int index) const { return m_source.rangeOf(m_old[index]); }
    Range gapBefore(int index) const { return {word(index - 1).end, word(index).begin}; }

    void remove(int begin, int end, Plan &plan) const
    {
        if (begin == 0)
            return plan.replace({m_file, {word(0).begin, word(end).begin}}, {});
        if (end == std::ssize(m_old))
            return plan.replace({m_file, {word(begin - 1).end, word(end - 1).end}}, {});
        // Of the gaps around the removed words, one stays: one with a continuation if there is one.
        Range kept = gapBefore(begin);
        for (int i = begin + 1; i <= end && !contains(m_source.text(kept), "\n"); ++i) {
            if (contains(m_source.text(gapBefore(i)), "\n"))
                kept = gapBefore(i);
        }
        plan.replace({m_file, {word(begin - 1).end, kept.begin}}, {});
        plan.replace({m_file, {kept.end, word(end).begin}}, {});
    }

    const SourceText &m_source;
    int m_file;
    const std::vector<std::string_view> &m_old;
};

} // namespace

int widthOf(std::string_view text)
{
    int column = 0;
    for (; !text.empty(); text.remove_prefix(std::max(1, utf8Length(text))))
        column += text.front() == '\t' ? tabWidth - column % tabWidth : 1;
    return column;
}

int columnAt(const SourceText &source, int offset)
{
    return widthOf(source.text({source.lineStartAt(offset), offset}));
}

std::string_view indentationOf(const SourceText &source, const Line &line)
{
    const std::string_view text = source.text(line.whole);
    return text.substr(0, text.find_first_not_of(" \t"));
}

std::string padding(int from, int to, bool withTabs, int least)
{
    const int tabs = withTabs ? to / tabWidth - from / tabWidth : 0;
    if (tabs > 0)
        return std::string(tabs, '\t') + std::string(to % tabWidth, ' ');
    std::string blanks(std::max(least, to - from), ' ');
    return blanks;
}

std::string standaloneComment(std::string_view comment)
{
    const SourceText alone(QByteArray(comment.data(), qsizetype(comment.size())));
    return alone.lines().empty() || !alone.lines().front().isDirective() ? std::string(comment)
                                                                         : "# " + std::string(comment.substr(1));
}

std::string commentLines(const Snapshot &snapshot, const std::vector<LineRef> &lines)
{
    std::string text;
    for (const LineRef line : lines)
        text += standaloneComment(snapshot.line(line).comment) + '\n';
    return text;
}

Plan insertLines(const Snapshot &snapshot, int file, int offset, std::string_view lines, int focus)
{
    const std::string_view lineEnd = snapshot.text(file).lineEndAt(std::max(0, offset - 1));
    std::string text;
    int shiftedFocus = -1;
    for (int i = 0; i < std::ssize(lines); ++i) {
        if (i == focus)
            shiftedFocus = int(text.size());
        text += lines[i] == '\n' && !text.ends_with('\r') ? lineEnd : lines.substr(i, 1);
    }
    return replaceLines(snapshot, {file, {offset, offset}}, text, shiftedFocus);
}

Plan replaceLines(const Snapshot &snapshot, Place place, std::string lines, int focus)
{
    const SourceText &source = snapshot.text(place.file);
    const std::string_view lineEnd = source.lineEndAt(place.range.begin);
    const auto isMidLine = [&](int offset) {
        return offset > 0 && source.text()[offset - 1] != '\n' && source.text({0, offset}) != byteOrderMark;
    };
    std::string prefix;
    if (!lines.empty()) {
        if (!lines.ends_with('\n'))
            lines += lineEnd;
        if (isMidLine(place.range.end))
            lines.resize(lines.size() - (lines.ends_with("\r\n") ? 2 : 1));
        else if (endsInBackslash(SourceText(QByteArray::fromStdString(lines)), int(lines.size())))
            lines += lineEnd;
        if (isMidLine(place.range.begin))
            prefix += lineEnd;
        // A backslash with nothing to join would swallow the first new line.
        if (endsInBackslash(source, place.range.begin))
            prefix += lineEnd;
    }
    return {{{place, prefix + lines, focus < 0 ? -1 : focus + int(prefix.size())}}, {}};
}

Plan removeCode(const Snapshot &snapshot, LineRef ref)
{
    const Line &line = snapshot.line(ref);
    if (line.comment.empty())
        return Plan::replacing({ref.file, line.whole}, {});
    return Plan::replacing(
        {ref.file, {snapshot.placeOf(ref).range.begin, snapshot.placeOf(ref, line.comment).range.end}},
        standaloneComment(line.comment));
}

Plan prefixLines(const Snapshot &snapshot, Place place, std::string_view prefix)
{
    const SourceText &source = snapshot.text(place.file);
    Plan plan;
    for (const std::string_view line : linesOf(source.text(place.range)))
        plan.insert(place.file, source.rangeOf(line).begin, line == "\n" || line == "\r\n" ? "#" : std::string(prefix));
    return plan;
}

Plan replaceWords(const Snapshot &snapshot, LineRef line, std::string_view oldText, std::string_view newText)
{
    const std::vector<std::string_view> before = words(oldText);
    const std::vector<std::string_view> after = words(newText);
    if (before.empty() || after.empty())
        return Plan::replacing(snapshot.placeOf(line, oldText), simplified(newText));
    Plan plan;
    const WordEditor editor(snapshot.text(line.file), line.file, before);
    for (const Hunk &hunk : diff(before, after))
        editor.apply(hunk, after, plan);
    return plan;
}

AssignmentStyle AssignmentStyle::of(const Snapshot &snapshot, const Entry &entry)
{
    AssignmentStyle style;
    const SourceText &source = snapshot.text(entry.first.file);
    style.indentation = indentationOf(source, snapshot.line(entry.first));
    bool indentedLikeOwnLines = false;
    for (const Value &value : entry.values) {
        if (value.line.file != entry.first.file || value.state == Value::State::Missing)
            continue;
        const std::string_view between =
            source.text({source.rangeOf(value.keyText).end, source.rangeOf(value.text).begin});
        const std::size_t equals = between.find('=');
        if (contains(between, "\n") || !isAscii(between))
            continue;
        // Lines inside #if are often indented further.
        if (value.branch != entry.branch && indentedLikeOwnLines)
            continue;
        indentedLikeOwnLines = value.branch == entry.branch;
        style.indentation = indentationOf(source, snapshot.line(value.line));
        style.afterEquals = between.substr(equals + 1);
        const std::string_view gap = between.substr(0, equals);
        if (gap.size() > 1 || gap == "\t")
            style.column = columnAt(source, source.rangeOf(gap).end);
        if (style.column == 0 || gap.size() > 1 || gap == "\t")
            style.beforeEquals = gap;
    }
    return style;
}

std::string AssignmentStyle::gapAfter(std::string_view key) const
{
    return column == 0 ? beforeEquals
                       : padding(widthOf(indentation + std::string(key)), column, contains(beforeEquals, "\t"));
}

std::string AssignmentStyle::code(std::string_view key, std::string_view value) const
{
    return std::string(key) + gapAfter(key) + '=' + afterEquals + std::string(value);
}

} // namespace lsb
