#pragma once

#include "model/edit/text/plan.h"
#include "model/structure/temporaryvalues.h"

namespace lsb {

/// A value's new term takes over from the earlier ones that last no longer, and so ends at the value before them.
/// Returns those that stay below it.
std::vector<EndTerm> takeOver(EndTerm &top, std::vector<EndTerm> earlier);

/// Whether two versions of an entry differ in a value, or in when one holds.
bool hasChangedValues(const Entry &old, const Entry &entry);
/// Gives each value that differs between two versions of an entry its mark. Refused if their schedules differ.
Plan markChanges(const Snapshot &before, const Entry &old, const Snapshot &after, const Entry &entry, QDate lastDay);

} // namespace lsb
