#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

// An entry in a few words, for lists.

/// "40 / 160 slots", "tapeout 75%, adhoc 2": what it sets. For a table, its rows and columns.
QString amountsOf(const Snapshot &snapshot, const Entry &entry);
/// "400 slots", "120 to 480", "may reserve": the gist, for a narrow list.
QString briefOf(const Snapshot &snapshot, const Entry &entry);
/// "each user chip ~intern · queue short"
QString scopeOf(const Entry &entry);
/// Empty if it says the same all week.
QString timesOf(const Snapshot &snapshot, const Entry &entry);
/// "Until 31 Mar 2027, then SLOTS = 400", a line for each end date.
QStringList endsOf(const Snapshot &snapshot, const Entry &entry);
/// "Slots: 250 again after 31 Jan 2027": what ends, in a few words. The end date must hold.
QString briefOf(const EndDate &end);
/// A sentence for each end date whose value was changed in the text.
QStringList outdatedEndsOf(const Snapshot &snapshot, const Entry &entry);
/// The entry's name, what the rows of a table have in common, or what an expectation says.
QString shortTitleOf(const Snapshot &snapshot, const Entry &entry);

/// The values that amountsOf() and scopeOf() speak of, in the order of the keys.
std::vector<const Value *> amountValuesOf(const Entry &entry);
std::vector<const Value *> scopeValuesOf(const Entry &entry);
/// The word that a choice is shown by, or else the text itself.
QString choiceText(const KeySpec &key, std::string_view text);

} // namespace lsb
