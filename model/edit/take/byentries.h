#pragma once

#include "model/edit/take/sides.h"
#include "model/edit/text/plan.h"

namespace lsb {

// The steps that take whole entries.

/// Adds the entries and expectations that only they have, each behind the one that it follows there.
Plan addLacking(const Sides &sides);
/// Removes those that only we have, with the tables and #if blocks that are then empty.
Plan removeSurplus(const Sides &sides);
/// Puts their text in place of ours, with our comments above it. For entries whose schedules have nothing in common.
Plan replaceEntries(const Sides &sides);
/// Moves the first pool that is out of their order.
Plan movePool(const Sides &sides);

} // namespace lsb
