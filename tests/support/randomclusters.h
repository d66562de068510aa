#pragma once

#include "tests/support/randomfiles.h"

namespace lsb {

/// A small cluster in one folder: nested groups with exclusions, limits in branches, and caps and bars in the other
/// files. Its windows begin and end at 06:00, 12:00 or 18:00.
Files randomCluster(Dice &dice);
/// The same with a few lines of any of its files drawn anew.
Files changedCluster(Files files, Dice &dice);

} // namespace lsb
