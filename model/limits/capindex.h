#pragma once

#include "model/limits/cap.h"

#include <functional>

namespace lsb {

/// Finds the caps that have to do with some jobs, without trying each. A cap is filed under that one of its sets which
/// the fewest caps have, and a set under each of its names.
class CapIndex
{
public:
    /// The caps must outlive it.
    explicit CapIndex(const std::vector<const Cap *> &caps);
    Q_DISABLE_COPY_MOVE(CapIndex)
    ~CapIndex() = default;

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
    /// A run of `m_filed`: by resource, and then the tightest first.
    using Bucket = std::span<const Filed>;
    struct Shelf {
        std::vector<Bucket> buckets;
        /// The buckets with a finite set, once for each of its names and in their order.
        std::vector<int> byName;
        /// For the index of each name, where its run of `byName` ends.
        std::vector<int> ends;
        std::vector<int> infinite;
        std::vector<int> unsettled;

        std::span<const int> holding(int id) const;
        void index(std::span<const NameSet *const> sets);
    };

    std::vector<Filed> m_filed;
    ByKind<Shelf> m_shelves;
    /// The caps on all jobs.
    Bucket m_general;
};

} // namespace lsb
