#pragma once

#include "model/structure/structure.h"

#include <optional>

namespace lsb {

/// Finds another KEY = inside a value that would otherwise pass: a list of names, or free text.
/// A backslash is easily left behind when the last line of a long value is deleted. The value's key must be known.
std::optional<Fault> findSwallowedKey(const Structure &structure, const Value &value);

} // namespace lsb
