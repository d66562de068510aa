#include "model/meaning/meaning.h"

#include "model/meaning/omissions.h"
#include "model/meaning/validity.h"

namespace lsb {

std::optional<MemoryUnit> Meaning::knownUnitOf(Key key) const
{
    if (key != Key::Tmp || cluster->unit == MemoryUnit::MB || cluster->unitAppliesToTmp == true)
        return cluster->unit;
    return cluster->unitAppliesToTmp.has_value() ? std::optional(MemoryUnit::MB) : std::nullopt;
}

std::span<const Omission> Meaning::omissionsOf(const Entry &entry) const
{
    return std::ranges::equal_range(omissions, &entry, {}, [](const Omission &o) { return o.subject.entry; });
}

void interpret(Meaning &meaning)
{
    Q_ASSERT(meaning.cluster && meaning.omissions.empty());
    validateValues(meaning);
    findOmissions(meaning);
}

} // namespace lsb
