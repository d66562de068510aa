#pragma once

#include "model/edit/text/aim.h"

namespace lsb {

class EntryMapping;

// What the gate looks for in the whole result of an edit, whichever entries it meant.

/// Each new error, and each entry or value that LSF heeded and would ignore.
/// An expectation that breaks counts even where the aim allows for errors.
std::vector<Consequence> newErrors(const EntryMapping &mapping, const Aim &aim);

/// Each user who stays excluded from a personal limit, and loses the limit that held in its place.
std::vector<Consequence> strandedExclusions(const EntryMapping &mapping);

} // namespace lsb
