#pragma once

#include "model/edit/batch/sheet.h"

namespace lsb {

// What a spreadsheet has added to a table or made of its names, and what is no wish of the user's.

/// Whether a name or the first filled cell says "Total" or the like.
bool hasSumLabel(const Sheet &sheet, const Sheet::Row &row);

/// Whether its amounts are the sums of several rows directly above it.
bool addsUp(const Sheet &sheet, const Sheet::Row &row);

/// Gives each word that is a number the spelling of the one known name that is the same number, such as 0310 for 310.
QString withKnownSpellings(const QString &cell, const QStringList &known);

/// The same for all names of the sheet, with those of the file.
Sheet withKnownSpellings(Sheet sheet, const Snapshot &snapshot);

} // namespace lsb
