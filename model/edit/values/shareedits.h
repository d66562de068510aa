#pragma once

#include "model/edit/text/plan.h"

namespace lsb {

/// Moves one share of a pool's DISTRIBUTION to another position. Each keeps its spelling.
Plan moveShare(const Snapshot &snapshot, const Entry &pool, int slot, int from, int to);

} // namespace lsb
