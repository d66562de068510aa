#pragma once

#include "model/compare/impact.h"

#include <variant>

namespace lsb {

// What was written in the cluster's other files.

struct GroupAmended {
    Domain kind;
    std::string_view group;
    Versions<bool> exists;
    Names joined;
    Names left;
};

struct HostsAmended {
    Names come;
    Names gone;
};

struct QueueAmended {
    std::string_view queue;
    bool isNew;
};

/// One key of a queue, or of a row of a User or Host table.
struct CapAmended {
    const CapRow *row;
    std::string_view key;
    /// Several where it changes with the time.
    Versions<std::vector<const SlotCap *>> caps;
    /// For rows of single hosts, all hosts whose rows have changed in just this way. Else none.
    Names hosts = {};
};

/// A row that has come or gone, and with it its precedence over other rows.
struct RowAmended {
    const CapRow *row;
    bool isNew;
};

struct OwnersAmended {
    std::string_view serviceClass;
};

/// A queue's USERS does not bar them.
struct AdministratorsAmended {
    Names joined;
    Names left;
};

/// Their model, type or resources in lsf.cluster.*.
struct HostAttributesAmended {
    Names hosts;
};

struct UnitAmended {
    Versions<MemoryUnit> unit;
};

struct PoolOrderAmended {
    const MeaningChange *order;
};

using Amendment = std::variant<GroupAmended, HostsAmended, QueueAmended, CapAmended, RowAmended, OwnersAmended,
                               AdministratorsAmended, HostAttributesAmended, UnitAmended, PoolOrderAmended>;

/// One change that is no entry's, however many caps it touches: somebody moves to another group, a rack goes.
struct OuterChange {
    std::vector<Amendment> amendments;
    /// The users and hosts that it is about.
    ByKind<Names> names = {};
    /// A version that lacks a group takes its name for a member's. These are such names.
    ByKind<Names> leftovers = {};
};

/// The same for both versions of one queue or row.
struct RowIdentity {
    Domain kind;
    CapRow::Rank rank;
    std::string_view subject;

    static RowIdentity of(const CapRow &row) { return {row.domain, row.rank, row.subject}; }

    auto operator<=>(const RowIdentity &) const = default;
};

/// Amendments about the same users or hosts are one change.
std::vector<OuterChange> outerChangesOf(const Impact &impact);

} // namespace lsb
