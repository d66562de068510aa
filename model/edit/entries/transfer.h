#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

// Entries on their way through the clipboard. The text is that of a file, so it pastes into vi too.

/// With their comments, their conditions and, for rows, their table's frame. The entries must be in reading order.
std::string transferText(const Snapshot &snapshot, const std::vector<const Entry *> &entries);
/// The units of the file that entries come from, as words for the clipboard.
QByteArray transferUnits(const Snapshot &snapshot);
/// Edits these entries of the source, which counts in `units`, so that their amounts of memory are right in the target.
/// It foresees those that it cannot convert.
Plan convertingUnits(const Snapshot &source, const std::vector<const Entry *> &entries, const Snapshot &target,
                     const QByteArray &units);
SnapshotPointer readPasted(const std::string &text);

/// In the usual place for `near`, which may be null. Rows join its table if that has their columns. Names that are
/// taken get a number. With the `units` of their source, amounts of memory are converted.
Plan pasteEntries(const Snapshot &snapshot, const std::string &text, const Entry *near, const QByteArray &units = {});

/// The lines under one #if for all that must hold for the branch, within another that encloses it.
std::string underBranch(const Tree &tree, int branch, int within, const std::string &lines);

} // namespace lsb
