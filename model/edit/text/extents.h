#pragma once

#include "model/rules/snapshot.h"
#include "model/structure/comments.h"

namespace lsb {

// Which lines belong to an entry.

/// Whole lines from the first to the last, which lie in one file.
Place placeOfLines(const Snapshot &snapshot, LineRef first, LineRef last);
/// The entry with the comments above it.
Place extentOf(const Snapshot &snapshot, const Entry &entry);
/// The last line with code in a section, End aside. What goes after it is outside #if blocks and includes.
/// The section must not be commented out.
LineRef lastBodyLine(const Snapshot &snapshot, const Entry &section);
/// Whether the entry, one of its values or its header stands in a branch of the #if block.
bool hangsOn(const Structure &structure, const Entry &entry, int block);

/// Why #if blocks leave the entry to be edited only as text, or empty.
QString objectionToBranches(const Snapshot &snapshot, const Entry &entry);
/// Why the entry cannot be moved, copied or removed as one piece, or empty.
QString objectionToMoving(const Snapshot &snapshot, const Entry &entry);

} // namespace lsb
