#pragma once

#include "model/edit/text/plan.h"
#include "model/structure/valueplaces.h"

namespace lsb {

/// Why the text cannot follow #if, or empty.
QString objectionToCondition(std::string_view condition);
/// Wraps a key's line in #if and copies it into an #else, so that nothing changes until one is edited. For a row, which
/// is one line, that is the whole row. `slot` is an index into valuePlacesOf().
Plan wrapValue(const Snapshot &snapshot, const Entry &entry, const KeySpec &key, int slot, std::string_view condition);
/// A row also gets a copy under #else; a section then holds only under the condition.
Plan wrapEntry(const Snapshot &snapshot, const Entry &entry, std::string_view condition);
/// Lets an entry hold only under the condition, without saying that this is the point.
Plan confineEntry(const Snapshot &snapshot, const Entry &entry, std::string_view condition);

// In these, `branch` is an index into branchesOf() the entry.

Plan setCondition(const Snapshot &snapshot, const Entry &entry, int branch, std::string_view condition);
/// Adds an empty #elif to the branch's block or, with no condition, an empty #else.
Plan addBranch(const Snapshot &snapshot, const Entry &entry, int branch, std::string_view condition);
/// Takes the block's directives away. This branch then holds always, and the others are commented out.
Plan removeCondition(const Snapshot &snapshot, const Entry &entry, int branch);
/// The same where only a condition's last window was to go, so that holding all week is not the point.
Plan removeLastWindow(const Snapshot &snapshot, const Entry &entry, int branch);

/// For a change to a block's directives that is made from this entry. Its namesakes in the other branches go with it.
Aim aimAtBlock(const Snapshot &snapshot, const Entry &entry, int block, Fate::Kind fate);

} // namespace lsb
