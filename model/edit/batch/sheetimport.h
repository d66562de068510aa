#pragma once

#include "model/edit/batch/batch.h"
#include "model/edit/batch/sheet.h"

namespace lsb {

/// What becomes of a row that fits several limits: it is refused, or each of them is offered as needing consent.
enum class Ambiguity { Refuse, Offer };

/// What the sheet would change. A row that fits no limit is offered as a new one, as an item that needs consent. With
/// `near`, only the table of that row counts, and new limits go behind it.
Batch importSheet(const Snapshot &snapshot, const Sheet &sheet, const Entry *near = nullptr,
                  Ambiguity ambiguity = Ambiguity::Refuse);

} // namespace lsb
