#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// What a finding is about, without any position.
QString gistOf(const Snapshot &snapshot, const Finding &finding);

/// The findings of `own` that `other` lacks, however lines have moved. In reading order.
std::vector<const Finding *> findingsOnlyIn(const Snapshot &own, const Snapshot &other);

} // namespace lsb
