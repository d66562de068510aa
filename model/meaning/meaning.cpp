#include "model/meaning/meaning.h"

#include "model/meaning/ignoring.h"
#include "model/meaning/validity.h"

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

void interpret(Meaning &meaning)
{
    Q_ASSERT(meaning.cluster && meaning.ignoredParts.empty());
    validateValues(meaning);
    findIgnoredParts(meaning);
}

} // namespace lsb
