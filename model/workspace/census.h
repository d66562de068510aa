#pragma once

#include "model/use/joblisting.h"
#include "model/workspace/classtotals.h"

#include <QString>

namespace lsb {

/// What a planner wants to know of the whole file. It outlives its snapshot.
struct Census {
    /// A figure, and a line about it.
    struct Figure {
        QString value;
        QString detail = {};
        /// What the line has no room for.
        QString explanation = {};
        bool warns = false;
    };
    /// What there is to say about one limit.
    struct Status {
        QString text;
        QString explanation;
        bool holdsJobsBack = false;
    };

    Figure cluster;
    Figure quotas;
    Figure guarantees;
    /// Nothing until they are worked out, which takes longest.
    std::optional<Figure> idle = {};
    std::map<EntryId, Status> statuses = {};

    /// The listing may be null. The totals are the classTotalsOf() the snapshot. Safe on any thread.
    static Census of(const SnapshotPointer &snapshot, const ListingPointer &listing,
                     const std::vector<ClassTotal> &totals, Moment moment, const Budget &budget);
    /// Adds the limits that never bind.
    void findIdle(const Snapshot &snapshot, const Budget &budget);
};

} // namespace lsb
