#pragma once

#include "model/edit/batch/batch.h"
#include "model/edit/entries/duplication.h"
#include "model/edit/values/celledits.h"

namespace lsb {

// What can be done to many entries alike. The entries must be in reading order.

using Entries = std::vector<const Entry *>;

/// In every branch. An empty text clears the key.
Batch setInAll(const Snapshot &snapshot, const Entries &entries, const KeySpec &key, const std::string &text);

struct Scaling {
    enum class Rounding { Nearest, Up, Down };

    /// Of the change: 20 is a fifth more. Above -100.
    int percent = 0;
    /// To a multiple of this, and never to 0, which would stop every job.
    int step = 1;
    Rounding rounding = Rounding::Nearest;

    std::int64_t of(std::int64_t amount) const;
};

/// Whole numbers of this key or, without one, of every resource.
Batch scaleAll(const Snapshot &snapshot, const Entries &entries, const KeySpec *key, Scaling scaling);
Batch scheduleAll(const Snapshot &snapshot, const Entries &entries, const std::string &condition);
Batch removeAll(const Snapshot &snapshot, const Entries &entries);
/// Comments them out or, if they all are, in.
Batch toggleAll(const Snapshot &snapshot, const Entries &entries);
Batch duplicateAll(const Snapshot &snapshot, const Entries &entries, const Substitution &substitution);

struct CellText {
    const Entry *entry;
    Facet facet;
    std::string text;
};

/// As if each were typed. Numbers may be written as spreadsheets do.
Batch setCells(const Snapshot &snapshot, const std::vector<CellText> &cells);

} // namespace lsb
