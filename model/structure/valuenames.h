#pragma once

#include "model/structure/entry.h"

namespace lsb {

/// The names in a valid value, each a view into its text. Without marks such as ~, and without "all".
std::vector<std::string_view> namesIn(const Value &value);

} // namespace lsb
