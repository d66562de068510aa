#pragma once

#include "model/config/pools.h"
#include "model/limits/budget.h"
#include "model/limits/clusterweek.h"
#include "model/limits/limitmodel.h"
#include "model/rules/snapshot.h"

namespace lsb {

/// A limit's place among the other caps, and the guarantees that it cuts into.
struct Surroundings {
    struct Line {
        QString title;
        QString text;
        EntryId entry;
    };

    struct Holder {
        QString title;
        /// "each user in optics"
        QString who;
        QString amount;
        /// Empty for the whole week.
        QString when;
        /// 0 for a cap of another file.
        EntryId entry;
        std::string resource;
        /// It has one counter for all its jobs.
        bool isShared;
    };

    /// The other caps of its resources that hold for all of its jobs, the tightest first.
    std::vector<Holder> alsoHeldBy;
    /// How many further limits hold for only some of them.
    int partial = 0;
    std::vector<Line> guarantees;

    static Surroundings of(const LimitModel &limits, const Pools &pools, const Entry &limit, const ClusterWeek &week,
                           const Budget &budget = {});
};

} // namespace lsb
