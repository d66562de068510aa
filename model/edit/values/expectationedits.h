#pragma once

#include "model/config/expectations.h"
#include "model/edit/values/valueedits.h"
#include "model/limits/moment.h"
#include "model/limits/nameset.h"

namespace lsb {

/// The replacements for one value of an expectation. `old` is null for a part that it lacks.
Plan changeExpectation(const Snapshot &snapshot, const Entry &entry, const Change &change, const Value *old);

/// The ceilings of some jobs, for an expectation to keep.
struct KeptCeiling {
    /// For each kind, its list.
    std::map<Domain, std::string> names;
    Kinds each;
    std::string resource;
    bool isAtLeast;
    Moment moment;
};

// A new expectation goes behind the last one of the root file or, without one, at its end.

/// One that asks for next to nothing, for the user to fill in.
Plan addExpectation(const Snapshot &snapshot);
/// One for the amount that holds at the moment, and for all the times at which it does.
Plan keepCeiling(const Snapshot &snapshot, const KeptCeiling &kept);

} // namespace lsb
