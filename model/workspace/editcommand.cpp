#include "model/workspace/editcommand.h"

#include "model/base/diff.h"

#include <algorithm>
#include <ranges>

namespace lsb {

Edit Edit::between(Document *document, Range range, std::string_view text)
{
    std::string_view old = document->text(range);
    const auto same = std::ranges::mismatch(old, text).in1 - old.begin();
    old.remove_prefix(same);
    text.remove_prefix(same);
    const auto tail = std::mismatch(old.rbegin(), old.rend(), text.rbegin(), text.rend()).first - old.rbegin();
    return {document, range.begin + int(same), QByteArray(old.data(), std::ssize(old) - tail),
            QByteArray(text.data(), std::ssize(text) - tail)};
}

std::vector<Edit> editsTowards(Document *document, const QByteArray &bytes)
{
    constexpr std::size_t mostHunks = 200;
    const std::string_view after = viewOf(bytes);
    std::vector<Hunk> hunks = differingLines(viewOf(document->bytes()), after);
    if (hunks.size() > mostHunks)
        hunks = {{hunks.front().oldBegin, hunks.back().oldEnd, hunks.front().newBegin, hunks.back().newEnd}};
    std::vector<Edit> edits;
    for (const Hunk &hunk : hunks | std::views::reverse)
        edits.push_back(Edit::between(document, {hunk.oldBegin, hunk.oldEnd},
                                      after.substr(hunk.newBegin, hunk.newEnd - hunk.newBegin)));
    return edits;
}

Run newRun()
{
    static Run last = 0;
    return ++last;
}

int EditCommand::id() const
{
    if (m_run != 0)
        return m_run;
    return m_merging == Merging::Typing ? 0 : -1;
}

EditCommand::EditCommand(const QString &name, std::vector<Edit> edits, Merging merging, Run run, Apply apply)
    : QUndoCommand(name), m_edits(std::move(edits)), m_merging(merging), m_run(run), m_apply(std::move(apply))
{
    if (run != 0)
        m_hashBefore = qHash(m_edits.back().document->bytes());
}

void EditCommand::undo()
{
    std::vector<Edit> inverses;
    std::transform(m_edits.rbegin(), m_edits.rend(), std::back_inserter(inverses), std::mem_fn(&Edit::inverse));
    m_apply(inverses);
}

bool EditCommand::continuesTyping(const Edit &next) const
{
    const Edit &last = m_edits.back();
    if (next.inserted.isEmpty())
        return last.inserted.isEmpty() && (next.at == last.at || next.at + next.removed.size() == last.at);
    return next.removed.isEmpty() && next.at == last.at + last.inserted.size() && !next.inserted.contains('\n');
}

bool EditCommand::mergeWith(const QUndoCommand *command)
{
    const auto &next = *static_cast<const EditCommand *>(command);
    const Edit &edit = next.m_edits.back();

    if (m_run == 0 && (edit.document != m_edits.back().document || !continuesTyping(edit)))
        return false;
    m_edits.insert(m_edits.end(), next.m_edits.begin(), next.m_edits.end());
    const auto isInOneDocument = [&] {
        return std::ranges::count(m_edits, edit.document, &Edit::document) == std::ssize(m_edits);
    };
    setObsolete(m_run != 0 && isInOneDocument() && m_hashBefore == qHash(edit.document->bytes()));
    return true;
}

} // namespace lsb
