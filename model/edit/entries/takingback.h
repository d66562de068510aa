#pragma once

#include "model/edit/batch/batch.h"
#include "model/structure/annotations.h"

namespace lsb {

// What a grant has written goes together. So does an exception, as earlier releases wrote it: a limit for a user, an
// exclusion from the limit that it stands in for, and at times further limits that keep the old amount for other jobs.

/// Removes what lsbedit has added with those of the entries that are exceptions, or parts of grants.
std::vector<BatchItem> partsGoingWith(const Snapshot &snapshot, const std::vector<const Entry *> &entries);

/// Removes an entry together with such parts.
Plan deleteEntry(const Snapshot &snapshot, const Entry &entry);

/// The same for any temporary entry, whoever has written the exclusion of its users.
Plan takeBack(const Snapshot &snapshot, const Entry &entry);

/// Deletes the exceptions of this user.
Batch takeBackExceptions(const Snapshot &snapshot, std::string_view user);
/// Removes the exclusions that the gate has found stranded. The snapshot is the one after that edit.
Plan removeStrandedExclusions(const Snapshot &snapshot, const std::vector<Consequence> &consequences);

} // namespace lsb
