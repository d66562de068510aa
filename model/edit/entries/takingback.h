#pragma once

#include "model/edit/batch/batch.h"
#include "model/structure/annotations.h"

namespace lsb {

// An exception is a limit for a user, an exclusion from the limit that it stands in for, and at times further limits
// that keep the old amount for other jobs. These go together.

/// The limits that keep the old amount beside this exception.
std::vector<EndDate> keepersOf(const std::vector<EndDate> &terms, const EndDate &exception);

/// Removes what lsbedit has added with those of the entries that are exceptions. An item for each limit.
std::vector<BatchItem> partsGoingWith(const Snapshot &snapshot, const std::vector<const Entry *> &entries);

/// Removes an entry together with such parts.
Plan deleteEntry(const Snapshot &snapshot, const Entry &entry);

/// The same for any temporary entry, whoever has written the exclusion of its users.
Plan takeBack(const Snapshot &snapshot, const Entry &entry);

/// Removes the exclusions that the gate has found stranded. The snapshot is the one after that edit.
Plan removeStrandedExclusions(const Snapshot &snapshot, const std::vector<Consequence> &consequences);

} // namespace lsb
