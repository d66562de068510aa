#pragma once

#include "model/base/runs.h"
#include "model/limits/cap.h"

#include <functional>

namespace lsb {

/// How many caps a search must try for each that is filed under a set of this kind. A site has few queues, so each of
/// them is in many sets.
constexpr int crowdingOf(Domain kind)
{
    return kind == Domain::Queue ? 32 : 1;
}

/// Finds the caps that have to do with some jobs, without trying each. A cap is filed under that one of its sets which
/// the fewest caps before it have, and a set under each of its names.
class CapIndex
{
public:
    /// The caps must outlive it.
    explicit CapIndex(const std::vector<const Cap *> &caps);
    Q_DISABLE_COPY_MOVE(CapIndex)
    ~CapIndex() = default;

    /// Those that count some of the jobs as the lists read or, `withDoubt`, that may. In the order of their addresses.
    std::vector<const Cap *> capsOn(const JobSet &jobs, bool withDoubt) const;
    /// Visits those of the cap's resource and below its amount that may count all of its jobs at some of its times,
    /// until `visit` returns true. Safe to call on several threads.
    bool findTighter(const Cap &cap, const std::function<bool(const Cap &)> &visit) const;

private:
    /// In a bucket by resource, and then the tightest first.
    struct Filed {
        std::size_t resource;
        double amount;
        const Cap *cap;
        /// A bit for each 64th of the week in which it may hold.
        std::uint64_t times;

        auto operator<=>(const Filed &) const = default;
    };
    /// The caps that are filed under one set.
    struct Bucket {
        const NameSet *set = nullptr;
        /// These tell from afar that none of them covers some cap. The limit is null unless all are its own.
        const Entry *limit = nullptr;
        double leastAmount = unlimited;
        std::uint64_t sketch = 0;
    };
    /// The numbers of the buckets of one kind.
    struct Shelf {
        std::vector<int> all;
        /// Those with a finite set, under the index of each of its names.
        Runs<int> byName;
        std::vector<int> infinite;
        std::vector<int> unsettled;
    };

    /// What is known of one kind while the caps are filed.
    struct Draft {
        struct Use {
            int count = 0;
            int bucket = 0;
        };

        /// By the numbers of the sets.
        std::vector<Use> uses;
        std::vector<std::pair<int, int>> byName;
    };

    int bucketFor(const Cap &cap, ByKind<Draft> &drafts);

    /// The first has the caps on all jobs.
    std::vector<Bucket> m_buckets{1};
    Runs<Filed> m_filed;
    ByKind<Shelf> m_shelves;
};

} // namespace lsb
