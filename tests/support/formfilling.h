#pragma once

#include "tests/support/desk.h"

namespace lsb {

/// Enters a value through the widgets of the selected entry's form, as a user would. The key must not be set yet,
/// unless its editor is a single field.
void enterValue(Desk &desk, const KeySpec &key, std::string_view text, int slot = 0);
/// Replaces the periods of the schedule editor that lies within this widget.
void enterWindows(Desk &desk, QWidget *within, std::string_view text);

} // namespace lsb
