#include "model/meaning/meaning.h"

namespace lsb {

std::optional<MemoryUnit> Meaning::knownUnitOf(Key key) const
{
    if (key != Key::Tmp || cluster->unit == MemoryUnit::MB || cluster->unitAppliesToTmp == true)
        return cluster->unit;
    return cluster->unitAppliesToTmp.has_value() ? std::optional(MemoryUnit::MB) : std::nullopt;
}

std::span<const IgnoredPart> Meaning::ignoredPartsOf(const Entry &entry) const
{
    return std::ranges::equal_range(ignoredParts, &entry, {}, [](const IgnoredPart &o) { return o.subject.entry; });
}

} // namespace lsb
