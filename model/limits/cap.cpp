#include "model/limits/cap.h"

#include <cmath>

namespace lsb {

Kinds Cap::singleKinds() const
{
    Kinds kinds = each;
    for (const Domain kind : consumerKinds)
        kinds |= jobs[kind] && jobs[kind]->isOne() ? bitOf(kind) : 0;
    return kinds;
}

bool Cap::bearsOn(std::string_view asked) const
{
    // A job takes at least one slot.
    if (resource == slotsResource && asked == jobsResource)
        return true;
    return resource.empty() || resource == asked || (stopsJobs() && asked != "ELIGIBLE_PEND_JOBS");
}

bool Cap::counts(const JobSet &inner, Kinds single) const
{
    const auto coversKind = [&](Domain kind) {
        if (!jobs[kind] || inner[kind])
            return !jobs[kind] || jobs[kind]->covers(*inner[kind]);
        const bool isOptional = kind == Domain::App || kind == Domain::LicProject;
        return Names::all(Names::One).isWithin(jobs[kind]->sure)
               && (!isOptional || jobs[kind]->sure.hasAll(Names::Outside));
    };
    return (each & ~single) == 0 && std::ranges::all_of(consumerKinds, coversKind);
}

QString pathOf(const Cap &cap)
{
    if (cap.limit)
        return cap.files->path(cap.value ? cap.value->line.file : cap.limit->first.file);
    return cap.slotCap ? cap.slotCap->origin.path : QString();
}

int lineOf(const Cap &cap)
{
    if (cap.limit)
        return cap.files->lineNumber(cap.value ? cap.value->line : cap.limit->first);
    return cap.slotCap ? cap.slotCap->origin.line : 0;
}

const KeySpec *keyOfResource(std::string_view resource)
{
    const std::string_view spelling = resource.substr(0, resource.find('%'));
    const KeySpec *key = findKey(SectionKind::Limit, spelling);
    return key && key->spelling == spelling && isAmount(key->kind) ? key : nullptr;
}

bool isMemory(std::string_view resource)
{
    const KeySpec *key = keyOfResource(resource);
    return key && key->kind == ValueKind::Memory && !isRelative(resource);
}

bool isRelative(std::string_view resource)
{
    return resource.ends_with('%') || resource == slotsPerCpuResource;
}

double kilobytesPer(MemoryUnit unit)
{
    return std::ldexp(1, 10 * (int(unit) - int(MemoryUnit::KB)));
}

} // namespace lsb
