#include "model/edit/text/commentingout.h"

#include "model/base/tr.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/structure/commentedout.h"
#include "parser/cells.h"

namespace lsb {

namespace {

/// Someone who comments a section out by hand often leaves the comments in it as they are.
bool wasCommentBefore(const Entry &entry, LineRef ref, std::string_view code)
{
    const bool inside = ref != entry.first && ref != entry.last;
    return inside && entry.shape == Shape::Horizontal && !code.empty() && !contains(code, "=")
           && !findKey(entry.kind, firstWord(code));
}

void addMissingCells(const Snapshot &snapshot, const Entry &row, Plan &plan)
{
    const std::size_t cells = splitCells(commentedOutRow(snapshot, row.first, row.last)).cells.size();
    const int end = snapshot.placeOf(row.last, commentedCode(snapshot.line(row.last))).range.end;
    for (std::size_t count = cells; count < snapshot.headers[row.header].columns.size(); ++count)
        plan.insert(row.last.file, end, " -");
}

} // namespace

Plan commentOut(const Snapshot &snapshot, const Entry &entry)
{
    if (const QString objection = objectionToMoving(snapshot, entry); !objection.isEmpty())
        return Plan::refused(objection);
    if (entry.isExpectation())
        return Plan::refused(Tr::tr("An expectation is a comment already. Delete it, or change what it says."));
    const bool readsAsProse =
        entry.shape == Shape::Row && !looksLikeRow(snapshot.headers[entry.header], snapshot.line(entry.first).code);
    Plan plan = prefixLines(snapshot, placeOfLines(snapshot, entry.first, entry.last), readsAsProse ? offMarker : "# ");
    for (const Entry *reading : snapshot.readingsOf(entry))
        plan.aim.fates.emplace(reading, Fate{Fate::Kind::CommentedOut});
    plan.aim.mean(snapshot, entry, {Fate::Kind::Removed});
    return plan;
}

Plan commentIn(const Snapshot &snapshot, const Entry &entry)
{
    Q_ASSERT(entry.commentedOut);
    Plan plan;
    bool continued = false;
    for (LineRef ref = entry.first; ref.line <= entry.last.line; ++ref.line) {
        const Line &line = snapshot.line(ref);
        if (line.kind == LineKind::Comment && (continued || !wasCommentBefore(entry, ref, commentedCode(line))))
            plan.replace(snapshot.placeOf(ref, commentPrefix(line, snapshot.line(entry.first))), {});
        continued = trimmed(line.comment).ends_with('\\');
    }
    if (entry.shape == Shape::Row)
        addMissingCells(snapshot, entry, plan);
    plan.aim.addsEntries = true;
    return plan;
}

Plan toggleCommentedOut(const Snapshot &snapshot, const Entry &entry)
{
    return entry.commentedOut ? commentIn(snapshot, entry) : commentOut(snapshot, entry);
}

} // namespace lsb
