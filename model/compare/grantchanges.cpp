#include "model/compare/grantchanges.h"

namespace lsb {

std::vector<Versions<const Grant *>> grantChangesOf(const Structure &before, const Structure &after)
{
    const auto counterpart = [](const Grant &grant, const Structure &other) -> const Grant * {
        const auto found = std::ranges::find_if(
            other.grants, [&](const Grant &each) { return each.terms.isForSameJobs(grant.terms); });
        return found == other.grants.end() ? nullptr : &*found;
    };
    std::vector<Versions<const Grant *>> changes;
    for (const Grant &grant : after.grants) {
        if (const Grant *old = counterpart(grant, before); !old || old->terms != grant.terms)
            changes.push_back({old, &grant});
    }
    for (const Grant &grant : before.grants) {
        if (!counterpart(grant, after))
            changes.push_back({&grant, nullptr});
    }
    return changes;
}

} // namespace lsb
