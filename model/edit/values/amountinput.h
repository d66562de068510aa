#pragma once

#include "model/meaning/meaning.h"
#include "model/schema/schema.h"
#include "model/schema/units.h"

namespace lsb {

// What people type into the field of an amount, and what the file gets for it. Each kind must be an amount.

enum class AmountForm { Unset, Number, Percent, Zero, CpuCount };

/// Nothing if the text is not legal for the kind.
std::optional<AmountForm> formOf(ValueKind kind, std::string_view text);

/// What LSF reads for an input, or the input itself and why it cannot be written.
struct AmountInput {
    std::string text;
    QString objection = {};
};

/// People type 0,5 and 80 % and 10 GB. Typed over a percentage, a bare number up to 100 is one too.
AmountInput readTypedAmount(const Meaning &meaning, const KeySpec &key, std::string_view typed,
                            std::string_view old = {});

/// The same for a number as a spreadsheet formats it. A plain one counts in `columnUnit`, if there is one.
AmountInput readSheetAmount(const Meaning &meaning, const KeySpec &key, const QString &cell,
                            std::optional<MemoryUnit> columnUnit = {});

/// Why no amount of memory is converted, and what to do about it.
QString unknownUnitReason(const Meaning &meaning);
/// One more or less. Nothing for a text that cannot count.
std::optional<std::string> steppedAmount(std::string_view text, int step);

} // namespace lsb
