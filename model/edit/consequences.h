#pragma once

#include "model/edit/aim.h"

namespace lsb {

class Succession;

/// Something that an edit does although it was not the point.
struct Consequence {
    Effect effect;
    /// Says who is hit.
    QString text;
    /// The entry that is meant and is hit so, or 0 if others are.
    EntryId entry = 0;

    bool concernsOthers() const { return effect == Effect::ChangesOthers || effect == Effect::VoidsOthers; }
    bool widens() const { return effect <= Effect::SpreadsValue; }
};

/// Times are told for a cluster at this UTC offset.
std::vector<Consequence> consequencesOf(const Succession &succession, const Aim &aim, int clusterOffset);
/// Their texts, and then what each entry that is hit would say.
QString describeConsequences(const std::vector<Consequence> &consequences, const Snapshot &after);

} // namespace lsb
