#include "model/base/merge.h"

#include "model/base/diff.h"

#include <span>

namespace lsb {

// dtl's Diff3 only says that there is a conflict, and not where.

namespace {

using Lines = std::vector<std::string_view>;

Lines linesIn(const QByteArray &bytes)
{
    return linesOf({bytes.constData(), std::size_t(bytes.size())});
}

QByteArray textOf(const Lines &lines, int begin, int end)
{
    QByteArray text;
    for (const std::string_view line : std::span(lines).subspan(begin, end - begin))
        text.append(line.data(), std::ssize(line));
    return text;
}

/// A run of the base's lines.
struct Region {
    int begin;
    int end;
    /// Its new text lacks the last line end, so nothing may follow.
    bool isOpen = false;

    bool collidesWith(const Hunk &hunk) const
    {
        const bool insertsHereToo = begin == end && hunk.oldBegin == end && hunk.oldEnd == end;
        return hunk.oldBegin < end || insertsHereToo || isOpen;
    }
};

/// One side's changes, read from front to back.
class Changes
{
public:
    Changes(const Lines &base, const QByteArray &bytes) : m_lines(linesIn(bytes)), m_hunks(diff(base, m_lines)) {}

    const Hunk *next() const { return m_next < m_hunks.size() ? &m_hunks[m_next] : nullptr; }
    /// For a line of the base between the last hunk that was taken and the next.
    int lineFor(int baseLine) const { return baseLine + m_growth; }
    QByteArray text(int first, int baseEnd) const { return textOf(m_lines, first, lineFor(baseEnd)); }

    void takeInto(Region &region)
    {
        const Hunk &hunk = m_hunks[m_next++];
        m_growth = hunk.newEnd - hunk.oldEnd;
        region.end = std::max(region.end, hunk.oldEnd);
        region.isOpen |= hunk.newEnd > hunk.newBegin && !m_lines[hunk.newEnd - 1].ends_with('\n');
    }

private:
    Lines m_lines;
    std::vector<Hunk> m_hunks;
    std::size_t m_next = 0;
    int m_growth = 0;
};

/// The side whose next hunk comes first, or null if neither has one.
Changes *earlierOf(Changes &a, Changes &b)
{
    if (!a.next())
        return b.next() ? &b : nullptr;
    const auto place = [](const Hunk *hunk) { return std::pair(hunk->oldBegin, hunk->oldEnd); };
    return b.next() && place(b.next()) < place(a.next()) ? &b : &a;
}

} // namespace

Merge::Merge(const QByteArray &base, const QByteArray &mine, const QByteArray &theirs, std::optional<Tie> tie)
{
    const auto isTied = [&](int begin, int end) { return tie && begin <= tie->end && end >= tie->begin; };
    const Lines baseLines = linesIn(base);
    Changes my(baseLines, mine);
    Changes their(baseLines, theirs);
    int done = 0;
    for (Changes *side = earlierOf(my, their); side;) {
        Region region{side->next()->oldBegin, side->next()->oldEnd};
        const int myFirst = my.lineFor(region.begin);
        const int theirFirst = their.lineFor(region.begin);
        do {
            side->takeInto(region);
            side = earlierOf(my, their);
        } while (side
                 && (region.collidesWith(*side->next())
                     || (isTied(region.begin, region.end) && isTied(side->next()->oldBegin, side->next()->oldEnd))));

        const QByteArray old = textOf(baseLines, region.begin, region.end);
        const Conflict both{myFirst + 1, my.text(myFirst, region.end), their.text(theirFirst, region.end)};
        m_agreed.back() += textOf(baseLines, done, region.begin);
        done = region.end;
        if (both.mine == old || both.mine == both.theirs) {
            m_agreed.back() += both.theirs;
        } else if (both.theirs == old) {
            m_agreed.back() += both.mine;
        } else {
            m_conflicts.push_back(both);
            m_agreed.emplace_back();
        }
    }
    m_agreed.back() += textOf(baseLines, done, int(baseLines.size()));
}

QByteArray Merge::result(const std::vector<Side> &choices) const
{
    Q_ASSERT(choices.size() == m_conflicts.size());
    QByteArray text = m_agreed.front();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        text += choices[i] == Side::Mine ? m_conflicts[i].mine : m_conflicts[i].theirs;
        text += m_agreed[i + 1];
    }
    return text;
}

} // namespace lsb
