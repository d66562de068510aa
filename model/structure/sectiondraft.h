#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// A section while it is read: its entry, and where its rows and faults go.
struct SectionDraft {
    /// Adds the entry of the tree's section with that index.
    SectionDraft(const Structure &source, EntrySet &target, int index);

    /// Adding a row moves it.
    Entry &entry() { return read.entries[entryIndex]; }
    const Activity &activityOf(int branch) const { return structure.tree.branches[branch].activity; }
    /// What an unknown section holds is unknown too, so nothing in it is at fault.
    void record(const Fault &fault);
    /// Records an unknown key. `value` is the index that the value will get, or -1 for a column.
    const KeySpec *lookUp(LineRef line, std::string_view key, int value);
    /// Only in capitals, since `USERS users` may just lack its =.
    bool isSurelyHeader(std::string_view code) const;

    const Structure &structure;
    EntrySet &read;
    const Section &section;
    int sectionIndex;
    int entryIndex;
    SectionKind kind;
};

void nameEntry(Entry &entry);
/// For input with more entries than the limit.
void refuseEntries(EntrySet &read);

} // namespace lsb
