#pragma once

#include "model/edit/entries/structureedits.h"

namespace lsb {

// What an entry that is planned has in common with the one that is then read: its name or, without one, its values.

std::string signatureOf(std::span<const NewValue> values);
std::string signatureOf(const Entry &entry);

} // namespace lsb
