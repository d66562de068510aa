#include "model/ask/assist/uses.h"
#include "model/base/tr.h"
#include "model/compare/meaningdiff.h"
#include "model/edit/batch/batch.h"
#include "model/edit/take/sides.h"
#include "model/structure/comments.h"
#include "model/workspace/session.h"

namespace lsb {

namespace {

Plan noteAtChanges(const Snapshot &saved, const Snapshot &snapshot, const std::string &ticket)
{
    const auto hasTicket = [&](LineRef line) { return mentions(snapshot.line(line).comment, ticket); };
    std::vector<const Entry *> entries;
    for (const EntryPair &pair : MeaningDiff(saved, snapshot, 0).pairs) {
        if (std::ranges::none_of(pair.changes, isOwnChange))
            continue;
        std::ranges::copy_if(pair.entries.after, std::back_inserter(entries), [&](const Entry *entry) {
            return !entry->broken && std::ranges::none_of(commentsOf(snapshot, *entry), hasTicket);
        });
    }
    return addNote(snapshot, entries, ticket);
}

} // namespace

bool Session::noteTicket()
{
    const std::optional<std::string> ticket = encode(m_ticket.number.simplified());
    if (!ticket || ticket->empty())
        return ticket.has_value();
    m_workspace.drain();
    const auto plan = [saved = m_changes.saved(), ticket](const Snapshot &now) {
        return noteAtChanges(*saved, now, *ticket);
    };
    m_workspace.submit({Tr::tr("Note the ticket"), plan});
    m_workspace.drain();
    return true;
}

} // namespace lsb
