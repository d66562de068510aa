#pragma once

#include "model/structure/structure.h"

namespace lsb {

/// Turns the tree's sections into entries, and records the lines that do not fit their section's form.
void readEntries(Structure &structure);

} // namespace lsb
