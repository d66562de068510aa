#pragma once

#include "model/cluster/cluster.h"
#include "model/schema/units.h"
#include "model/structure/structure.h"

namespace lsb {

/// An entry, or one of its values, that LSF reads and then does not use.
struct IgnoredPart {
    enum class Reason {
        // Of a whole entry.
        UnknownSection,
        Empty,
        MissingKey,
        InvalidValue,
        DuplicateName,
        NoResource,
        PercentWithoutPerHost,
        PerProcessorWithoutPerHost,
        // Of one value.
        BesideAll,
        BesideOtherConsumer,
        TimerWithoutWindow,
    };

    Reason reason;
    /// With the value that is omitted or is to blame, if there is one.
    Subject subject;
    /// Whether it happens in every zone.
    Overlap certainty = Overlap::Certain;
    /// The other value that has a part in it.
    Subject cause = {};
    const KeySpec *missingKey = nullptr;
    /// The header that is to blame, for all of its rows.
    const Header *header = nullptr;

    bool concernsEntry() const { return reason < Reason::BesideAll; }
};

/// What LSF makes of a structure: which values are valid, and what it ignores when. All findings and answers rest on
/// this, and none of them decides it again.
struct Meaning : Structure {
    /// Never null.
    ClusterPointer cluster = noCluster();
    /// In the order of the entries. The times are in Entry::ignored and Value::inForce.
    std::vector<IgnoredPart> ignoredParts;

    /// Nothing where neither lsf.conf nor the user has told it. No amount may be converted then.
    std::optional<MemoryUnit> knownUnitOf(Key key) const;
    /// For display, where MB is assumed.
    MemoryUnit unitOf(Key key) const { return knownUnitOf(key).value_or(MemoryUnit::MB); }
    std::span<const IgnoredPart> ignoredPartsOf(const Entry &entry) const;
};

/// Works out the meaning, once the structure has been read and the cluster set.
void interpret(Meaning &meaning);

} // namespace lsb
