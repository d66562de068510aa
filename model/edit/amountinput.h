#pragma once

#include "model/schema/schema.h"
#include "model/schema/units.h"

namespace lsb {

// What people type into the field of an amount, and what the file gets for it. Each kind must be an amount.

enum class AmountForm { Unset, Number, Percent, Zero, CpuCount };

/// Nothing if the text is not legal for the kind.
std::optional<AmountForm> formOf(ValueKind kind, std::string_view text);

/// People type 0,5 and 80 % and 10 GB. This is what LSF reads, or the input itself if it cannot be mended.
std::string tidiedAmount(ValueKind kind, std::string_view typed, MemoryUnit unit);
/// One more or less. Nothing for a text that cannot count.
std::optional<std::string> steppedAmount(std::string_view text, int step);

struct SheetAmount {
    std::string text;
    /// Set if the number can be read in two ways.
    QString objection = {};
};

/// Takes the separators and the zero decimals out of a number as a spreadsheet writes it.
SheetAmount readSheetAmount(ValueKind kind, const QString &cell);

} // namespace lsb
