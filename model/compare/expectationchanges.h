#pragma once

#include "model/compare/versions.h"
#include "model/rules/snapshot.h"

namespace lsb {

/// An expectation that only one version has, or that stands otherwise in the two.
struct ExpectationChange {
    /// Null where a version lacks it.
    Versions<const Entry *> entry;
};

/// In the order of the new version, and then those that are gone. One that is reworded is both new and gone.
std::vector<ExpectationChange> expectationChangesOf(const Snapshot &before, const Snapshot &after);

/// The same however the expectation is spaced, and whatever its remark.
std::string gistOf(const Snapshot &snapshot, const Entry &expectation);

} // namespace lsb
