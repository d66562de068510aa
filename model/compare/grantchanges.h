#pragma once

#include "model/compare/versions.h"
#include "model/structure/structure.h"

namespace lsb {

/// The grants of one user for the same jobs and resource, where their terms differ. Null where a version has none.
std::vector<Versions<const Grant *>> grantChangesOf(const Structure &before, const Structure &after);

} // namespace lsb
