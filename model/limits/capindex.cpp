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

} // namespace

CapIndex::CapIndex(const std::vector<const Cap *> &caps)
{
    struct Use {
        int count = 0;
        int bucket = -1;
    };
    QHash<const NameSet *, Use> uses;
    uses.reserve(std::ssize(caps));
    for (const Cap *cap : caps) {
        for (const NameSet *set : cap->jobs) {
            if (set)
                ++uses[set].count;
        }
    }
    for (const Cap *cap : caps) {
        const auto rankOf = [&](Domain kind) {
            const NameSet *set = cap->jobs[kind];
            return set ? std::pair(int(!set->listed.isFinite()), uses[set].count) : std::pair(2, 0);
        };
        const Domain kind = std::ranges::min(consumerKinds, {}, rankOf);
        std::vector<Bucket> &buckets = m_shelves[kind].buckets;
        Bucket *bucket = &m_general;
        if (const NameSet *set = cap->jobs[kind]) {
            int &position = uses[set].bucket;
            if (position < 0) {
                position = int(buckets.size());
                buckets.push_back({set});
            }
            bucket = &buckets[position];
        }
        bucket->caps.push_back({hashOf(cap->resource), cap->amount, cap});
    }
    const auto order = [](const Filed &filed) { return std::tuple(filed.resource, filed.amount, filed.cap); };
    std::ranges::sort(m_general.caps, {}, order);
    for (Shelf &shelf : m_shelves) {
        for (int position = 0; position < std::ssize(shelf.buckets); ++position) {
            auto &[set, filed] = shelf.buckets[position];
            std::ranges::sort(filed, {}, order);
            if (!set->isSettled)
                shelf.unsettled.push_back(position);
            if (!set->listed.isFinite()) {
                shelf.infinite.push_back(position);
                continue;
            }
            for (const int id : set->listed.ids())
                shelf.byName.emplace_back(id, position);
        }
        std::ranges::sort(shelf.byName);
    }
}

std::vector<const Cap *> CapIndex::capsOn(const JobSet &jobs, bool withDoubt) const
{
    std::vector<const Cap *> found;
    const auto take = [&](const Bucket &bucket) {
        for (const Filed &filed : bucket.caps) {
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
        auto filed = std::ranges::lower_bound(bucket.caps, resource, {}, &Filed::resource);
        for (; filed != bucket.caps.end() && filed->resource == resource && filed->amount < cap.amount; ++filed) {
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
