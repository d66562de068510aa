#pragma once

#include "model/structure/structure.h"
#include "parser/values.h"

namespace lsb {

/// Sets the state of each value, and records the faults behind those that are not valid.
void validateValues(const Structure &structure, Entry &entry, std::vector<Fault> &faults);

/// Whether LSF takes this text for a key of that kind, which must be an amount.
bool isValidAmount(ValueKind kind, std::string_view text);
/// Whether an entry's name may hold this character.
bool isNameCharacter(const SectionSpec &section, char character);

} // namespace lsb
