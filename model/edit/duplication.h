#pragma once

#include "model/edit/plan.h"

namespace lsb {

/// Puts a copy with its comments after the entry, under new names. An included file that holds such a name is written
/// out in the copy, since the name could not differ otherwise.
Plan duplicateEntry(const Snapshot &snapshot, const Entry &entry);

} // namespace lsb
