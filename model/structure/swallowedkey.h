#pragma once

#include "model/rules/findings.h"

namespace lsb {

/// Reports another KEY = inside a value that would otherwise pass: a list of names, or free text.
/// A backslash is easily left behind when the last line of a long value is deleted.
bool reportSwallowedKey(const Value &value, Findings &findings);

} // namespace lsb
