#pragma once

#include "model/edit/batch/batch.h"
#include "model/edit/batch/sheet.h"

namespace lsb {

/// What the sheet would change. A row that fits no limit is offered as a new one, as an item that needs consent. With
/// `near`, only the table of that row counts, and new limits go behind it.
Batch importSheet(const Snapshot &snapshot, const Sheet &sheet, const Entry *near = nullptr);

} // namespace lsb
