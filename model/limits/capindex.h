#pragma once

#include "model/limits/cap.h"

#include <unordered_map>

namespace lsb {

/// Finds the caps that have to do with some jobs, without trying each. A cap is filed under that one of its sets which
/// the fewest caps have, and a set under each of its names.
class CapIndex
{
public:
    /// The caps must outlive it.
    explicit CapIndex(const std::vector<const Cap *> &caps);

    /// Those that count some of the jobs as the lists read or, `withDoubt`, that may. In the order of their addresses.
    std::vector<const Cap *> capsOn(const JobSet &jobs, bool withDoubt) const;
    /// Visits those of the cap's resource and below its amount that may count all of its jobs, until `visit` returns
    /// true. Safe to call on several threads.
    bool findTighter(const Cap &cap, const std::function<bool(const Cap &)> &visit) const;

private:
    struct Filed {
        std::size_t resource;
        double amount;
        const Cap *cap;
    };
    struct Bucket {
        const NameSet *set;
        /// By resource, and then the tightest first.
        std::vector<Filed> caps = {};
    };
    struct Shelf {
        std::vector<Bucket> buckets;
        /// Pairs of a name and a bucket whose set is finite, sorted.
        std::vector<std::pair<int, int>> byName;
        std::vector<int> infinite;
        std::vector<int> unsettled;

        auto holding(int id) const
        {
            return std::ranges::equal_range(byName, id, {}, &std::pair<int, int>::first) | std::views::values;
        }
    };

    ByKind<Shelf> m_shelves;
    /// The caps on all jobs.
    Bucket m_general{nullptr};
};

} // namespace lsb
