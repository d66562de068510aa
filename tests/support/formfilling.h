#pragma once

#include "tests/support/desk.h"

namespace lsb {

/// Enters a value through the widgets of the selected entry's form, as a user would. The key must not be set yet,
/// unless its editor is a single field.
void enterValue(Desk &desk, const KeySpec &key, std::string_view text, int slot = 0);

} // namespace lsb
