#pragma once

#include "model/limits/budget.h"
#include "model/limits/limitmodel.h"

namespace lsb {

/// A limit that never binds: for each of its amounts, the other caps keep its jobs within that at every minute.
struct IdleLimit {
    const Entry *limit;
    /// "The others allow at most 400 slots, by “team”."
    QString reason;
    /// Why it is to stay all the same, or empty.
    QString objection;
};

struct IdleLimits {
    /// In reading order.
    std::vector<IdleLimit> limits;
    /// False if the budget ran out, so that there may be more.
    bool areAll = true;
};

/// Each is proved without those behind it, so any of those without an objection can go together. Of two equal limits
/// the first stays. No proof rests on a cap that is in doubt, or that has an end date.
IdleLimits idleLimitsOf(const LimitModel &limits, const Budget &budget);

} // namespace lsb
