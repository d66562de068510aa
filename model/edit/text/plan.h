#pragma once
#include "model/edit/text/aim.h"

namespace lsb {

struct Replacement {
    Place place;
    std::string text;
    /// The offset in `text` of an entry to select afterwards, or -1.
    int focus = -1;
};

/// Replacements against a snapshot's bytes and what they are for, or the reason why there are none. Nothing may be made
/// of a plan until it has passed the gate.
struct Plan {
    std::vector<Replacement> replacements;
    QString refusal;
    Aim aim = {};

    /// The reason must not be empty.
    static Plan refused(const QString &reason);
    static Plan replacing(Place place, std::string text) { return {{{place, std::move(text)}}, {}}; }

    bool isRefused() const { return !refusal.isEmpty(); }
    void replace(Place place, std::string text) { replacements.push_back({place, std::move(text)}); }
    void insert(int file, int offset, std::string text) { replace({file, {offset, offset}}, std::move(text)); }
    /// A refusal of either part refuses the whole.
    Plan &add(const Plan &other);
    /// Those of one file, front to back. Insertions at one offset keep their order.
    std::vector<Replacement> inFile(int file) const;
    /// Whether each replacement lies within its file, and apart from the others.
    bool fits(const Snapshot &snapshot) const;
    /// The text of a range after those replacements that lie within it. They must not overlap.
    std::string appliedTo(const Snapshot &snapshot, Place place) const;
    QByteArray appliedTo(const Snapshot &snapshot, int file) const;
    /// What the files would mean, for a planner that must look ahead. It has neither ids nor findings.
    SnapshotPointer outcome(const Snapshot &snapshot) const;
};

} // namespace lsb
