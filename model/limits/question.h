#pragma once

#include "model/limits/limitmodel.h"

namespace lsb {

/// Which caps are taken to hold, and for whom. Each gives ceilings at or below those of the one before it.
enum class Reading {
    /// The certain ones, for those whom they hold for sure. No job can get more than these ceilings.
    Proved,
    /// Also the likely ones. These are the ceilings that are shown.
    Likely,
    /// All that were understood, with each name taken for what it seems to be.
    Written,
    /// All that may hold, for all whom they may hold.
    Lowest,
};

struct View {
    const LimitModel *model;
    Reading reading;
};

/// Some of a list of views, one bit each.
using Views = unsigned;

/// Asks for the ceiling of some jobs together or, for the kinds in `each`, of those of each name.
struct CeilingQuestion {
    /// The sets must live as long as the models' names.
    JobSet jobs = {};
    Kinds each = 0;
    std::string_view resource = slotsResource;
    WeekSet within = WeekSet::wholeWeek();
    /// The kinds for which it wants an answer even if the cluster lacks the name.
    Kinds presumed = 0;
    /// A ceiling of at least this much is answered as this amount, which rests on no cap.
    double enough = unlimited;
    /// Caps that count as certain. May be null.
    std::function<bool(const Cap &)> isTrusted = {};
    /// Caps that the answers need not name. One of equal amount may stand in for such a cap. May be null.
    std::function<bool(const Cap &)> isAnonymous = {};

    /// Caps that are taken not to be there. May be null.
    std::function<bool(const Cap &)> isIgnored = {};

    /// Lets hosts of one size share their answers, although each has a row of its own in lsb.hosts.
    void joinHostsOfOneSize()
    {
        isAnonymous = [](const Cap &cap) { return cap.type == Cap::Type::HostSize; };
    }
    bool asksEach(Domain kind) const { return (each & bitOf(kind)) != 0; }
    bool namesHosts() const { return jobs[Domain::Host] || asksEach(Domain::Host); }
};

/// The most that some jobs can use together, in one view.
struct Sum {
    double amount = unlimited;
    /// The caps that it rests on.
    std::vector<const Cap *> by = {};
    /// The budget ran out, so the optimum may be lower.
    bool isBound = false;

    auto operator<=>(const Sum &) const = default;
};

/// The most that some jobs could use together on an idle cluster.
struct Ceiling {
    double amount = unlimited;
    /// The caps that it rests on. Several for a sum.
    std::vector<const Cap *> by = {};
    /// False if something that we cannot decide could lower it, or one of its caps may not hold.
    bool isCertain = true;
    /// What the caps that hold for certain allow. Above the amount if one of its own may not hold.
    double most = unlimited;
    /// The budget ran out, so the optimum may be lower. It is not certain then.
    bool isBound = false;
    /// It is each host's own MXJ, and `by` has just one of those.
    bool isHostSize = false;

    bool exists() const { return amount < unlimited; }
    bool isBarred() const { return !by.empty() && by.front()->type == Cap::Type::Bar; }
    auto operator<=>(const Ceiling &) const = default;
};

} // namespace lsb
