#include "model/edit/take/takenlines.h"

#include "model/base/diff.h"

namespace lsb {

namespace {

/// A byte order mark belongs to the file, and not to its first line.
std::string_view markOf(const SourceText &text)
{
    return text.text().starts_with(byteOrderMark) ? byteOrderMark : std::string_view();
}

std::string_view lineOf(const SourceText &text, std::size_t index)
{
    const Range whole = text.lines()[index].whole;
    return text.text({std::max(whole.begin, int(markOf(text).size())), whole.end});
}

std::string_view withoutLineEnd(std::string_view line)
{
    return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

/// Lines that are not chosen match whatever they say, so that they keep the chosen ones in their places.
std::vector<std::string> tokensOf(const TaggedText &version)
{
    std::vector<std::string> tokens;
    for (std::size_t index = 0; index < version.tags.size(); ++index) {
        const LineTag &tag = version.tags[index];
        const std::string_view line = withoutLineEnd(lineOf(version.text, index));
        tokens.push_back(tag.owner + '\n' + std::string(tag.isChosen || tag.owner.empty() ? line : ""));
    }
    return tokens;
}

bool lacksLastLineEnd(const SourceText &text)
{
    return !text.bytes().isEmpty() && !text.bytes().endsWith('\n');
}

class LineWriter
{
public:
    LineWriter(const TaggedText &ours, const TaggedText &theirs) : m_ours(ours), m_theirs(theirs) {}

    void take(const Hunk &hunk)
    {
        copyUpTo(hunk.oldBegin);
        // Nothing may come between the lines of one owner.
        while (m_next > 0 && m_next < hunk.oldEnd && !m_ours.tags[m_next].owner.empty()
               && m_ours.tags[m_next].owner == m_ours.tags[m_next - 1].owner)
            passUnlessChosen();
        for (int line = hunk.newBegin; line < hunk.newEnd; ++line) {
            if (m_theirs.tags[line].isChosen)
                append(m_theirs.text, line);
        }
        while (m_next < hunk.oldEnd)
            passUnlessChosen();
    }

    QByteArray finish() &&
    {
        copyUpTo(int(m_ours.tags.size()));
        if (lacksLastLineEnd(m_ours.text) && lacksLastLineEnd(m_theirs.text) && m_result.endsWith('\n'))
            m_result.chop(m_result.endsWith("\r\n") ? 2 : 1);
        return m_result.prepend(markOf(m_ours.text));
    }

private:
    void copyUpTo(int end)
    {
        for (; m_next < end; ++m_next)
            append(m_ours.text, m_next);
    }

    void passUnlessChosen()
    {
        if (const LineTag &tag = m_ours.tags[m_next]; !tag.isChosen || tag.isKept)
            append(m_ours.text, m_next);
        ++m_next;
    }

    void append(const SourceText &source, int index)
    {
        const std::string_view ownEnd = m_ours.text.lineEndAt(0);
        const std::string_view line = lineOf(source, index);
        if (!m_result.isEmpty() && !m_result.endsWith('\n'))
            m_result.append(ownEnd);
        if (source.lineEndAt(0) == ownEnd)
            m_result.append(line);
        else
            m_result.append(withoutLineEnd(line)).append(ownEnd);
    }

    const TaggedText &m_ours;
    const TaggedText &m_theirs;
    QByteArray m_result;
    int m_next = 0;
};

} // namespace

void TaggedText::tag(int first, int last, const LineTag &tag)
{
    while (first > 0 && text.lines()[first - 1].kind == LineKind::Blank && tags[first - 1].owner.empty())
        --first;
    std::fill(tags.begin() + first, tags.begin() + last + 1, tag);
}

QByteArray withChosenLines(const TaggedText &ours, const TaggedText &theirs)
{
    const auto hasChoice = [](const TaggedText &version) {
        return std::ranges::any_of(version.tags, &LineTag::isChosen);
    };
    if (!hasChoice(ours) && !hasChoice(theirs))
        return ours.text.bytes();
    const std::vector<std::string> before = tokensOf(ours);
    const std::vector<std::string> after = tokensOf(theirs);
    LineWriter writer(ours, theirs);
    for (const Hunk &hunk : diff({before.begin(), before.end()}, {after.begin(), after.end()}))
        writer.take(hunk);
    return std::move(writer).finish();
}

} // namespace lsb
