#pragma once

namespace lsb {

/// Prints the table of ratios and their targets.
void compareWithTargets();

} // namespace lsb
