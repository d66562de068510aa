#pragma once

#include "model/compare/facts.h"

namespace lsb {

/// What each class gains or loses by these shares together, losses first, and what its owners then cannot use.
Facts guaranteeFactsOf(const std::vector<const ShareMoved *> &shares, const Snapshot &after);

} // namespace lsb
