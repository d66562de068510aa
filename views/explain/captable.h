#pragma once

#include "model/ask/useanswers.h"
#include "views/common/table.h"

namespace lsb {

/// The caps on one resource with a bar each, and below them, folded: the other resources, the limits that wait for a
/// name, and those that do not apply. The target of a row is its entry. The usage and the pendency may be null.
void presentCaps(Table &table, const Explanation &explanation, std::string_view resource, const Usage *usage,
                 const Pendency *pendency);

} // namespace lsb
