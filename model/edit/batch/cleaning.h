#pragma once

#include "model/edit/batch/batch.h"
#include "model/limits/budget.h"

#include <QDate>

namespace lsb {

/// Deletes the limits that never bind, and the exclusions that exclude nobody. No choice among these moves a ceiling.
/// A day in a comment that has passed is offered as the entry's end date, as an item that needs consent.
Batch cleanUp(const Snapshot &snapshot, QDate today, const Budget &budget = {});

} // namespace lsb
