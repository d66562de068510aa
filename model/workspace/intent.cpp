#include "model/workspace/intent.h"

#include "model/base/tr.h"

namespace lsb {

Intent Intent::forEntry(const QString &name, EntryId id, const EntryPlanner &planner)
{
    return {name, [id, planner](const Snapshot &snapshot) {
                const Entry *entry = snapshot.entry(id);
                return entry ? planner(snapshot, *entry) : Plan::refused(Tr::tr("The entry is no longer in the file."));
            }};
}

} // namespace lsb
