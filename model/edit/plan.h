#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

struct Replacement {
    Place place;
    std::string text;
    /// The offset in `text` of an entry to select afterwards, or -1.
    int focus = -1;
};

/// Replacements against a snapshot's bytes, which do not overlap, or the reason why there are none.
struct Plan {
    std::vector<Replacement> replacements;
    QString refusal;

    static Plan refused(const QString &reason) { return {{}, reason}; }
    static Plan replacing(Place place, std::string text) { return {{{place, std::move(text)}}, {}}; }

    bool isRefused() const { return !refusal.isEmpty(); }
    void replace(Place place, std::string text) { replacements.push_back({place, std::move(text)}); }
    void insert(int file, int offset, std::string text) { replace({file, {offset, offset}}, std::move(text)); }
    /// A refusal of either part refuses the whole.
    Plan &add(const Plan &other);
    /// Those of one file, front to back. Insertions at one offset keep their order.
    std::vector<Replacement> inFile(int file) const;
    /// The text of a range after those replacements that lie within it.
    std::string appliedTo(const Snapshot &snapshot, Place place) const;
    QByteArray appliedTo(const Snapshot &snapshot, int file) const;
};

} // namespace lsb
