#pragma once

#include "model/edit/entries/rowedits.h"
#include "model/edit/text/plan.h"
#include "model/structure/valueplaces.h"

namespace lsb {

struct Change {
    const KeySpec *key = nullptr;
    /// Empty clears the key.
    std::string text;
    /// Index into valuePlacesOf(). If it holds the twin of `key`, that gives way to it. With -1 the key must
    /// have at most one value, and a twin is left alone.
    int slot = -1;
    /// See CellChange::isBare.
    bool isBare = false;
};

/// Each slot may come once, and each key must be one of the entry's section.
Plan setValues(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes);
/// The cells that are still to be written, by the index of their header.
using PendingCells = std::map<int, std::vector<RowChange>>;
/// The same, but leaves a row's cells to writeCells(), so that many rows can share a new column.
Plan setValuesDeferringCells(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes,
                             PendingCells &pending);
Plan writeCells(const Snapshot &snapshot, const PendingCells &pending);
/// The same for a field in the window. A list that counts each of its names falls back to each of all when it is
/// emptied, and not to one counter for all. An #else goes with its only value.
Plan setField(const Snapshot &snapshot, const Entry &entry, const Change &change);
/// Why the text would not stay one value in this kind of entry, or empty.
QString structuralObjection(const Entry &entry, std::string_view text);
/// Why the entry can be edited only as text, or empty.
QString readOnlyReason(const Snapshot &snapshot, const Entry &entry);

} // namespace lsb
