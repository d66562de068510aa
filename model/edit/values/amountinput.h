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

/// An amount of memory as a field and the box beside it show it.
struct AmountParts {
    std::string number;
    /// A unit, %, or empty where the cluster's is not known.
    std::string unit;
};

/// Those that can be converted: the cluster's, and the larger ones up to TB. None if that is not known.
std::vector<MemoryUnit> typableUnitsOf(const Meaning &meaning, const KeySpec &key);
/// In the largest of those units that keeps the number whole. A text that is no amount stays as it is.
AmountParts partsOfMemory(const Meaning &meaning, const KeySpec &key, std::string_view text);
/// The unit goes behind a bare number. One above 100 is no percentage, and so counts in the cluster's unit.
std::string withUnit(const std::string &typed, std::string_view unit);

} // namespace lsb
