#pragma once

#include "model/structure/structure.h"

namespace lsb {

// The places in an entry that an intent can name without offsets, so that it can wait while the text changes.

/// A place where a key has, or could have, a value: one for each #if branch that matters to it.
struct ValuePlace {
    /// Null where the key is not set.
    const Value *value = nullptr;
    int branch = rootBranch;
};

/// Never empty. The slots of a consumer key are those of its twin as well.
std::vector<ValuePlace> valuePlacesOf(const Structure &structure, const Entry &entry, const KeySpec &key);
/// The index of the value among the places of its key, or -1 for null.
int slotOf(const Structure &structure, const Entry &entry, const Value *value);

/// The branches around the entry and inside it, with their siblings, sorted. An intent names a branch by its index
/// here.
std::vector<int> branchesOf(const Structure &structure, const Entry &entry);

/// One of an entry's lists of windows.
struct WindowListRef {
    bool inCondition = false;
    /// Into branchesOf() for a condition, and else into the slots of TIME_WINDOW.
    int index = 0;

    bool operator==(const WindowListRef &) const = default;
};

/// The entry, and those of its kind and title in the other branches of the #if block around it.
std::vector<const Entry *> withNamesakes(const Structure &structure, const Entry &entry);

/// Whether any of its values stands in an #if block, or is a list of windows.
bool dependsOnTime(const Entry &entry);

} // namespace lsb
