#include "model/limits/capindex.h"

#include "model/base/distinct.h"

namespace lsb {

namespace {

/// Most caps are on slots.
std::size_t hashOf(std::string_view resource)
{
    return resource == slotsResource ? 0 : std::hash<std::string_view>()(resource);
}

bool overlaps(const Cap &cap, const JobSet &jobs, bool withDoubt)
{
    return std::ranges::all_of(consumerKinds, [&](Domain kind) {
        return !cap.jobs[kind] || !jobs[kind]
               || (withDoubt ? cap.jobs[kind]->possible : cap.jobs[kind]->listed).intersects(jobs[kind]->listed);
    });
}

/// A few bits for each kind, into which its names are hashed. Jobs that lie within others have no bit that those lack.
/// Of long lists, `isOuter` gives more bits than they have, and else fewer.
std::uint64_t sketchOf(const JobSet &jobs, bool isOuter)
{
    constexpr int width = 10;
    constexpr std::uint64_t everyName = (1U << width) - 1;
    std::uint64_t sketch = 0;
    for (const NameSet *set : jobs) {
        sketch <<= width;
        if (!set || !set->listed.isFinite()) {
            sketch |= everyName;
        } else if (set->listed.ids().size() >= width) {
            sketch |= isOuter ? everyName >> 1 : 0;
        } else {
            for (const int id : set->listed.ids())
                sketch |= 1U << Names::indexOf(id) % (width - 1) | 1U << Names::indexOf(id) / (width - 1) % (width - 1);
        }
    }
    return sketch;
}

std::uint64_t sketchOf(const Activity &during)
{
    constexpr int last = 63;
    constexpr int part = minutesPerWeek / (last + 1) + 1;
    if (during.isAlways() || during.isZoned())
        return ~0ULL;
    std::uint64_t sketch = 0;
    for (const Span &span : during.minutes(0).spans())
        sketch |= (~0ULL << span.begin / part) & (~0ULL >> (last - (span.end - 1) / part));
    return sketch;
}

} // namespace

CapIndex::CapIndex(const std::vector<const Cap *> &caps)
{
    ByKind<Draft> drafts;
    std::vector<std::pair<int, Filed>> filed;
    filed.reserve(caps.size());
    m_buckets.reserve(caps.size() + 1);
    for (const Cap *cap : caps) {
        filed.push_back({bucketFor(*cap, drafts), {hashOf(cap->resource), cap->amount, cap, sketchOf(cap->during)}});
        Bucket &bucket = m_buckets[filed.back().first];
        bucket.limit = bucket.limit == cap->limit ? cap->limit : nullptr;
        bucket.leastAmount = std::min(bucket.leastAmount, cap->amount);
        bucket.sketch |= sketchOf(cap->jobs, true);
    }
    m_filed = Runs(filed);
    m_filed.sortEach();
    for (const Domain kind : consumerKinds)
        m_shelves[kind].byName = Runs(drafts[kind].byName);
}

int CapIndex::bucketFor(const Cap &cap, ByKind<Draft> &drafts)
{
    Domain rarest = Domain::None;
    std::pair<bool, int> leastRank;
    for (const Domain kind : consumerKinds) {
        const NameSet *set = cap.jobs[kind];
        if (!set)
            continue;
        std::vector<Draft::Use> &uses = drafts[kind].uses;
        if (set->number >= std::ssize(uses))
            uses.resize(2 * set->number + 1);
        const std::pair rank(!set->listed.isFinite(), ++uses[set->number].count * crowdingOf(kind));
        if (rarest == Domain::None || rank <= leastRank) {
            rarest = kind;
            leastRank = rank;
        }
    }
    if (rarest == Domain::None)
        return 0;
    const NameSet &set = *cap.jobs[rarest];
    int &number = drafts[rarest].uses[set.number].bucket;
    if (m_buckets[number].set == &set)
        return number;
    Shelf &shelf = m_shelves[rarest];
    number = shelf.all.emplace_back(m_buckets.size());
    m_buckets.push_back({&set, cap.limit});
    if (!set.isSettled)
        shelf.unsettled.push_back(number);
    if (!set.listed.isFinite())
        shelf.infinite.push_back(number);
    for (const int id : set.listed.isFinite() ? set.listed.ids() : std::span<const int>())
        drafts[rarest].byName.emplace_back(Names::indexOf(id), number);
    return number;
}

std::vector<const Cap *> CapIndex::capsOn(const JobSet &jobs, bool withDoubt) const
{
    std::vector<int> numbers{0};
    const auto take = [&](std::span<const int> more) { numbers.insert(numbers.end(), more.begin(), more.end()); };
    for (const Domain kind : consumerKinds) {
        const Shelf &shelf = m_shelves[kind];
        if (!jobs[kind] || !jobs[kind]->listed.isFinite()) {
            take(shelf.all);
            continue;
        }
        take(shelf.infinite);
        if (withDoubt)
            take(shelf.unsettled);
        for (const int id : jobs[kind]->listed.ids())
            take(shelf.byName[Names::indexOf(id)]);
    }
    sortDistinct(numbers);
    std::vector<const Cap *> found;
    for (const int number : numbers) {
        for (const Filed &filed : m_filed[number]) {
            if (overlaps(*filed.cap, jobs, withDoubt))
                found.push_back(filed.cap);
        }
    }
    std::ranges::sort(found);
    return found;
}

bool CapIndex::findTighter(const Cap &cap, const std::function<bool(const Cap &)> &visit) const
{
    const std::size_t resource = hashOf(cap.resource);
    const std::uint64_t sketch = sketchOf(cap.jobs, false);
    const std::uint64_t times = sketchOf(cap.during);
    const auto search = [&](int number) {
        const Bucket &bucket = m_buckets[number];
        if ((cap.limit && bucket.limit == cap.limit) || bucket.leastAmount >= cap.amount
            || (sketch & ~bucket.sketch) != 0)
            return false;
        const std::span<const Filed> run = m_filed[number];
        auto filed = std::ranges::lower_bound(run, resource, {}, &Filed::resource);
        for (; filed != run.end() && filed->resource == resource && filed->amount < cap.amount; ++filed) {
            if ((filed->times & times) != 0 && filed->cap->resource == cap.resource && visit(*filed->cap))
                return true;
        }
        return false;
    };
    const auto searchKind = [&](Domain kind) {
        const Shelf &shelf = m_shelves[kind];
        const NameSet *own = cap.jobs[kind];
        // A set that holds all of its names holds the first.
        const bool hasFirst = own && own->listed.isFinite() && !own->listed.isEmpty();
        return std::ranges::any_of(shelf.infinite, search)
               || (hasFirst && std::ranges::any_of(shelf.byName[Names::indexOf(own->listed.ids().front())], search));
    };
    return search(0) || std::ranges::any_of(consumerKinds, searchKind);
}

} // namespace lsb
