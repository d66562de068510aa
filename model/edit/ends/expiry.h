#pragma once

#include "model/edit/text/plan.h"

#include <QDate>

namespace lsb {

/// Restores the entry's values that end on that day or before, and removes their marks. A value that is no longer the
/// temporary one stays.
Plan restoreValues(const Snapshot &snapshot, const Entry &entry, QDate lastDay);
/// Removes the marks of the values that are no longer the temporary ones.
Plan removeOutdatedMarks(const Snapshot &snapshot, const Entry &entry);

} // namespace lsb
