#include "model/ask/surroundings.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/config/guarantees.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/jobwords.h"

namespace lsb {

namespace {

bool holdsBeside(const Cap &other, const Cap &own)
{
    const bool hasAmount = other.type == Cap::Type::Limit || other.type == Cap::Type::Elsewhere;
    return hasAmount && other.limit != own.limit && other.trust != Cap::Trust::Replaced
           && other.resource == own.resource && other.during.overlaps(own.during) != Overlap::Never;
}

void addCaps(Surroundings &found, const LimitModel &limits, const Entry &limit, const ClusterWeek &week)
{
    std::set<const Cap *> whole;
    std::set<const Entry *> partial;
    for (const Cap &own : limits.caps()) {
        if (own.limit != &limit || own.type != Cap::Type::Limit)
            continue;
        for (const Cap *other : limits.capsOn(own.jobs, false)) {
            if (!holdsBeside(*other, own))
                continue;
            if (other->counts(own.jobs, other->each))
                whole.insert(other);
            else if (other->limit)
                partial.insert(other->limit);
        }
    }
    std::vector<const Cap *> sorted(whole.begin(), whole.end());
    std::ranges::stable_sort(sorted, {}, [](const Cap *cap) {
        return std::tuple(cap->resource != slotsResource, cap->resource, cap->amount);
    });
    JobWords words(limits.names());
    for (const Cap *cap : sorted) {
        partial.erase(cap->limit);
        found.alsoHeldBy.push_back({titleOf(*cap), words.describe(cap->jobs, cap->each), amountText(*cap),
                                    timePhrase(week.minutesOf(cap->during)),
                                    cap->files == &limits.meaning() ? cap->limit->id : 0, std::string(cap->resource),
                                    cap->each == 0});
    }
    found.partial = int(partial.size());
}

void addGuarantees(Surroundings &found, const Entry &limit, const Pools &pools, Ceilings ceilings)
{
    const LimitModel &limits = ceilings.limits();
    for (const Guarantee &guarantee : certainGuaranteesOf(pools)) {
        const std::optional<Shortfall> shortfall = shortfallOf(ceilings, guarantee);
        if (!shortfall || std::ranges::count(shortfall->by, &limit, &Cap::limit) == 0)
            continue;
        QStringList titles;
        for (const Guarantee::Part &part : guarantee.parts)
            titles << limits.meaning().title(*part.subject.entry);
        const QString text =
            Tr::tr("%1 is guaranteed %2, and cannot use %3 of them")
                .arg(toText(guarantee.serviceClass), amountText(guarantee.resource, double(guarantee.amount)),
                     countText(guarantee.amount - shortfall->usable));
        found.guarantees.push_back(
            {listText(titles, 3), text + timeSuffix(shortfall->during), guarantee.parts.front().subject.entry->id});
    }
}

} // namespace

Surroundings Surroundings::of(const LimitModel &limits, const Pools &pools, const Entry &limit, const ClusterWeek &week,
                              const Budget &budget)
{
    Surroundings found;
    addCaps(found, limits, limit, week);
    if (!limits.meaning().cluster->classOwners.empty())
        addGuarantees(found, limit, pools, ownersCeilings(limits, week, budget));
    return found;
}

} // namespace lsb
