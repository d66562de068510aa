#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// The findings of `own` that `other` lacks, however lines have moved.
std::vector<const Finding *> findingsOnlyIn(const Snapshot &own, const Snapshot &other);

} // namespace lsb
