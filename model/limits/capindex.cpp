#include "model/limits/capindex.h"

#include <numeric>

namespace lsb {

namespace {

std::size_t hashOf(std::string_view resource)
{
    return std::hash<std::string_view>()(resource);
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

} // namespace

CapIndex::CapIndex(const std::vector<const Cap *> &caps) : m_filed(caps.size())
{
    const std::vector<int> uses = usesOfSets(caps);
    struct Home {
        const NameSet *set = nullptr;
        Domain kind = Domain::None;
        int size = 0;
        int end = 0;
    };
    // The first is for the caps on all jobs.
    std::vector<Home> homes(1);
    ByKind<std::vector<int>> homeOfSet;
    homeOfSet.fill(std::vector<int>(uses.size()));
    std::vector<int> homeOfCap;
    homeOfCap.reserve(caps.size());
    for (const Cap *cap : caps) {
        const auto rankOf = [&](Domain kind) {
            const NameSet *set = cap->jobs[kind];
            return set ? std::pair(int(!set->listed.isFinite()), uses[set->number]) : std::pair(2, 0);
        };
        const Domain kind = std::ranges::min(consumerKinds, {}, rankOf);
        const NameSet *set = cap->jobs[kind];
        if (set && homes[homeOfSet[kind][set->number]].set != set) {
            homeOfSet[kind][set->number] = int(homes.size());
            homes.push_back({set, kind});
        }
        homeOfCap.push_back(set ? homeOfSet[kind][set->number] : 0);
        ++homes[homeOfCap.back()].size;
    }
    for (int begin = 0; Home & home : homes)
        home.end = std::exchange(begin, begin + home.size);
    for (std::size_t i = 0; i < caps.size(); ++i)
        m_filed[homes[homeOfCap[i]].end++] = {hashOf(caps[i]->resource), caps[i]->amount, caps[i]};
    ByKind<std::vector<const NameSet *>> sets;
    for (const Home &home : homes) {
        const std::span bucket = std::span(m_filed).subspan(home.end - home.size, home.size);
        std::ranges::sort(bucket, {},
                          [](const Filed &filed) { return std::tuple(filed.resource, filed.amount, filed.cap); });
        (home.set ? m_shelves[home.kind].buckets.emplace_back() : m_general) = bucket;
        if (home.set)
            sets[home.kind].push_back(home.set);
    }
    for (const Domain kind : consumerKinds)
        m_shelves[kind].index(sets[kind]);
}

void CapIndex::Shelf::index(std::span<const NameSet *const> sets)
{
    std::vector<std::pair<int, int>> names;
    for (int position = 0; position < std::ssize(sets); ++position) {
        const NameSet &set = *sets[position];
        if (!set.isSettled)
            unsettled.push_back(position);
        if (!set.listed.isFinite()) {
            infinite.push_back(position);
            continue;
        }
        for (const int id : set.listed.ids())
            names.emplace_back(Names::indexOf(id), position);
    }
    for (const int name : names | std::views::keys) {
        ends.resize(std::max<std::size_t>(ends.size(), name + 1));
        ++ends[name];
    }
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0);
    byName.resize(names.size());
    for (const auto &[name, position] : names)
        byName[ends[name]++] = position;
}

std::span<const int> CapIndex::Shelf::holding(int id) const
{
    const int name = Names::indexOf(id);
    if (name >= std::ssize(ends))
        return {};
    return std::span(byName).first(ends[name]).subspan(name == 0 ? 0 : ends[name - 1]);
}

std::vector<const Cap *> CapIndex::capsOn(const JobSet &jobs, bool withDoubt) const
{
    std::vector<const Cap *> found;
    const auto take = [&](const Bucket &bucket) {
        for (const Filed &filed : bucket) {
            if (overlaps(*filed.cap, jobs, withDoubt))
                found.push_back(filed.cap);
        }
    };
    take(m_general);
    for (const Domain kind : consumerKinds) {
        const Shelf &shelf = m_shelves[kind];
        if (!jobs[kind] || !jobs[kind]->listed.isFinite()) {
            std::ranges::for_each(shelf.buckets, take);
            continue;
        }
        std::vector<int> positions = shelf.infinite;
        if (withDoubt)
            std::ranges::copy(shelf.unsettled, std::back_inserter(positions));
        for (const int id : jobs[kind]->listed.ids())
            std::ranges::copy(shelf.holding(id), std::back_inserter(positions));
        std::ranges::sort(positions);
        positions.erase(std::ranges::unique(positions).begin(), positions.end());
        for (const int position : positions)
            take(shelf.buckets[position]);
    }
    std::ranges::sort(found);
    return found;
}

bool CapIndex::findTighter(const Cap &cap, const std::function<bool(const Cap &)> &visit) const
{
    const std::size_t resource = hashOf(cap.resource);
    const auto search = [&](const Bucket &bucket) {
        auto filed = std::ranges::lower_bound(bucket, resource, {}, &Filed::resource);
        for (; filed != bucket.end() && filed->resource == resource && filed->amount < cap.amount; ++filed) {
            if (filed->cap->resource == cap.resource && visit(*filed->cap))
                return true;
        }
        return false;
    };
    const auto searchKind = [&](Domain kind) {
        const Shelf &shelf = m_shelves[kind];
        const auto searchAt = [&](int position) { return search(shelf.buckets[position]); };
        const NameSet *own = cap.jobs[kind];
        // A set that holds all of its names holds the first.
        const bool hasFirst = own && own->listed.isFinite() && !own->listed.isEmpty();
        return std::ranges::any_of(shelf.infinite, searchAt)
               || (hasFirst && std::ranges::any_of(shelf.holding(own->listed.ids().front()), searchAt));
    };
    return search(m_general) || std::ranges::any_of(consumerKinds, searchKind);
}

} // namespace lsb
