#include "model/meaning/meaning.h"

#include "model/meaning/omissions.h"
#include "model/meaning/validity.h"

namespace lsb {

MemoryUnit Meaning::unitOf(Key key) const
{
    if (key == Key::Tmp && !cluster->unitAppliesToTmp)
        return MemoryUnit::MB;
    return cluster->unit.value_or(MemoryUnit::MB);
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
