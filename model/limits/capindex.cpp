#include "model/limits/capindex.h"

#include <numeric>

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

/// How many of the caps have each set, by its number.
std::vector<int> usesOfSets(const std::vector<const Cap *> &caps)
{
    std::vector<int> uses;
    for (const Cap *cap : caps) {
        for (const NameSet *set : cap->jobs) {
            if (!set)
                continue;
            uses.resize(std::max<std::size_t>(uses.size(), set->number + 1));
            ++uses[set->number];
        }
    }
    return uses;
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
                sketch |= 1U << Names::indexOf(id) % (width - 1);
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

template <typename Item>
CapIndex::Runs<Item>::Runs(const std::vector<std::pair<int, Item>> &numbered) : m_items(numbered.size())
{
    m_ends.resize(numbered.empty() ? 0 : std::ranges::max(numbered | std::views::keys) + 1);
    for (const int number : numbered | std::views::keys)
        ++m_ends[number];
    std::exclusive_scan(m_ends.begin(), m_ends.end(), m_ends.begin(), 0);
    for (const auto &[number, item] : numbered)
        m_items[m_ends[number]++] = item;
}

template <typename Item>
std::span<const Item> CapIndex::Runs<Item>::operator[](int number) const
{
    if (number >= std::ssize(m_ends))
        return {};
    return std::span(m_items).first(m_ends[number]).subspan(number == 0 ? 0 : m_ends[number - 1]);
}

template <typename Item>
void CapIndex::Runs<Item>::sortEach()
{
    for (int begin = 0; const int end : m_ends)
        std::sort(m_items.begin() + std::exchange(begin, end), m_items.begin() + end);
}

CapIndex::CapIndex(const std::vector<const Cap *> &caps)
{
    const std::vector<int> uses = usesOfSets(caps);
    ByKind<std::vector<int>> bucketOfSet;
    const auto bucketOf = [&](const Cap &cap) {
        const auto rankOf = [&](Domain kind) {
            const NameSet *set = cap.jobs[kind];
            return set ? std::pair(int(!set->listed.isFinite()), uses[set->number]) : std::pair(2, 0);
        };
        const Domain kind = std::ranges::min(consumerKinds, {}, rankOf);
        const NameSet *set = cap.jobs[kind];
        if (!set)
            return 0;
        bucketOfSet[kind].resize(uses.size());
        int &number = bucketOfSet[kind][set->number];
        if (m_buckets[number].set != set) {
            number = m_shelves[kind].all.emplace_back(m_buckets.size());
            m_buckets.push_back({set, cap.limit});
        }
        return number;
    };
    std::vector<std::pair<int, Filed>> filed;
    filed.reserve(caps.size());
    for (const Cap *cap : caps) {
        filed.push_back({bucketOf(*cap), {hashOf(cap->resource), cap->amount, cap, sketchOf(cap->during)}});
        Bucket &bucket = m_buckets[filed.back().first];
        bucket.limit = bucket.limit == cap->limit ? cap->limit : nullptr;
        bucket.leastAmount = std::min(bucket.leastAmount, cap->amount);
        bucket.sketch |= sketchOf(cap->jobs, true);
    }
    m_filed = Runs(filed);
    m_filed.sortEach();
    for (Shelf &shelf : m_shelves)
        index(shelf);
}

void CapIndex::index(Shelf &shelf) const
{
    std::vector<std::pair<int, int>> byName;
    for (const int number : shelf.all) {
        const NameSet &set = *m_buckets[number].set;
        if (!set.isSettled)
            shelf.unsettled.push_back(number);
        if (!set.listed.isFinite()) {
            shelf.infinite.push_back(number);
            continue;
        }
        for (const int id : set.listed.ids())
            byName.emplace_back(Names::indexOf(id), number);
    }
    shelf.byName = Runs(byName);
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
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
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
