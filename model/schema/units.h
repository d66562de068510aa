#pragma once

#include "parser/values.h"

#include <QString>

namespace lsb {

/// The unit in which the cluster counts memory: 1024 to the power of this, in bytes.
enum class MemoryUnit { KB = 1, MB, GB, TB, PB, EB };

/// Reads G, GB or GiB in any case.
std::optional<MemoryUnit> parseMemoryUnit(std::string_view text);
std::string_view spelling(MemoryUnit unit);
/// The amount in the other unit, if that is a whole number that LSF can hold.
std::optional<std::int64_t> convertMemory(const Amount &amount, MemoryUnit from, MemoryUnit to);
/// In the largest unit of which it is a whole number, such as 500 GB.
QString memoryText(std::int64_t amount, MemoryUnit unit);
/// Such as 30 h or 1 h 15 min.
QString durationText(std::int64_t minutes);

/// LSF keeps its numbers in 32 bits, we assume.
constexpr std::int64_t largestNumber = 2147483647;

} // namespace lsb
