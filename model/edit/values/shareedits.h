#pragma once

#include "model/edit/text/plan.h"
#include "model/pools/allocation.h"

namespace lsb {

/// Moves one share of a pool's DISTRIBUTION to another position. Each keeps its spelling.
Plan moveShare(const Snapshot &snapshot, const Entry &pool, int slot, int from, int to);

/// New amounts for some shares, by their positions.
using ShareAmounts = std::map<int, std::string>;

/// The other shares keep their spelling.
Plan setShares(const Snapshot &snapshot, const Entry &pool, int slot, const ShareAmounts &amounts);
/// What it takes to move the border behind a share by about so many units. The next share gives or takes them, if there
/// is one. Each share keeps its form, and a percentage moves by whole ones.
ShareAmounts afterMovingBorder(const Distribution &distribution, qint64 size, int share, qint64 units);
/// As it would be with these amounts.
Distribution withShares(Distribution distribution, const ShareAmounts &amounts);

/// Typed over a percentage, a bare number up to 100 is one too.
std::string readTypedShare(std::string typed, const Share &old);

} // namespace lsb
