#pragma once

#include "model/config/settings.h"
#include "model/limits/nameset.h"
#include "parser/timewindow.h"

namespace lsb {

// What the sections say, with their defaults filled in. Pools pass hosts on to each other, and so have a file of their
// own.

/// A Limit section as it is written. What follows from it for jobs is in its caps.
struct Limit {
    static constexpr SectionKind section = SectionKind::Limit;

    /// Null for a kind of which any name will do.
    ByKind<const Value *> consumers = {};
    /// Those that LSF does not ignore.
    std::vector<const Value *> amounts = {};
    bool stopsJobs = false;

    static Limit of(const Settings &settings);

    bool countsEach(Domain kind) const { return consumers[kind] && consumers[kind]->spec->role == Role::EachConsumer; }
};

struct ReservationRight {
    static constexpr SectionKind section = SectionKind::Reservation;

    std::string_view users;
    std::string_view hosts;
    /// Nothing for all times.
    std::optional<WindowList> windows;

    static ReservationRight of(const Settings &settings);
};

struct PowerPolicy {
    static constexpr SectionKind section = SectionKind::Power;

    /// Empty for the hosts that no other policy names.
    std::string_view hosts;
    /// Nothing for all times.
    std::optional<WindowList> windows;
    qint64 idleMinutes = 0;

    static PowerPolicy of(const Settings &settings);
};

/// How a job's request for a resource is counted.
struct Counting {
    static constexpr SectionKind section = SectionKind::Usage;
    /// From PerJob on, each takes at least as much as the one before it.
    enum class Method { ClusterDefault, PerJob, PerHost, PerTask };

    std::string_view resource;
    Method method = Method::ClusterDefault;
    bool isHeldWhilePending = false;

    static Counting of(const Settings &settings);
};

/// The minutes of `during` that lie within the windows, if there are any.
WeekSet minutesWithin(const std::optional<WindowList> &windows, const WeekSet &during, const ClusterWeek &week);

} // namespace lsb
