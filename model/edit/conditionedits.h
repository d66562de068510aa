#pragma once

#include "model/edit/plan.h"

namespace lsb {

/// The branches around the entry and inside it, with their siblings, in file order. An intent names a branch
/// by its index here, which edits elsewhere in the file do not change.
std::vector<int> branchesOf(const Snapshot &snapshot, const Entry &entry);

/// Why the text cannot follow #if, or empty.
QString objectionToCondition(std::string_view condition);
/// Wraps a key's line in #if and copies it into an #else, so that nothing changes until one is edited.
Plan wrapValue(const Snapshot &snapshot, const Value &value, std::string_view condition);
/// A row also gets a copy under #else; a section then holds only under the condition.
Plan wrapEntry(const Snapshot &snapshot, const Entry &entry, std::string_view condition);
Plan setCondition(const Snapshot &snapshot, int branch, std::string_view condition);
/// Adds an empty #elif to the branch's block or, with no condition, an empty #else.
Plan addBranch(const Snapshot &snapshot, int branch, std::string_view condition);
/// Takes the block's directives away. This branch then holds always, and the others are commented out.
Plan removeCondition(const Snapshot &snapshot, int branch);

} // namespace lsb
