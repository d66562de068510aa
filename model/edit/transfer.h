#pragma once

#include "model/edit/plan.h"

namespace lsb {

// Entries on their way through the clipboard. The text is that of a file, so it pastes into vi too.

/// With their comments, their conditions and, for rows, their table's frame. The entries must be in reading order.
std::string transferText(const Snapshot &snapshot, const std::vector<const Entry *> &entries);
/// Behind `near`, which may be null. Rows join its table if that has their columns. Names that are taken get a number.
Plan pasteEntries(const Snapshot &snapshot, const std::string &text, const Entry *near);

} // namespace lsb
