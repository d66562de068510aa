#pragma once

#include "model/edit/plan.h"

namespace lsb {

/// A place where a key has, or could have, a value: one for each #if branch that matters to it.
struct Slot {
    /// Null where the key is not set.
    const Value *value = nullptr;
    int branch = rootBranch;
};

/// Never empty. The slots of a consumer key are those of its twin as well.
std::vector<Slot> slotsOf(const Snapshot &snapshot, const Entry &entry, const KeySpec &key);

struct Change {
    const KeySpec *key = nullptr;
    /// Empty clears the key.
    std::string text;
    /// Index into slotsOf(). If it holds the twin of `key`, that gives way to it. With -1 the key must
    /// have at most one value, and a twin is left alone.
    int slot = -1;
};

/// Each key may come once.
Plan setValues(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes);
/// Why the text would not stay one value in this kind of entry, or empty.
QString structuralObjection(const Entry &entry, std::string_view text);
/// Why the entry can be edited only as text, or empty.
QString readOnlyReason(const Snapshot &snapshot, const Entry &entry);
/// What clearing the key would make the entry hold for, if that is more than now. Otherwise empty.
QString wideningWarning(const KeySpec &key);

} // namespace lsb
