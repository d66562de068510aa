#pragma once

#include "model/rules/findings.h"

namespace lsb {

/// Turns the tree's sections into entries, and reports the lines that do not fit their section's form.
void readEntries(Snapshot &snapshot, Findings &findings);

} // namespace lsb
