#pragma once

#include "model/schema/schema.h"
#include "parser/activity.h"

#include <QString>

#include <functional>
#include <map>
#include <unordered_map>

namespace lsb {

struct Cluster;

/// A key's line in one of the cluster's other files.
struct Origin {
    QString path;
    int line = 0;
    std::string_view key;
};

/// A cap on slots in lsb.queues, lsb.users or lsb.hosts. They all count slots, whatever their name.
struct SlotCap {
    Origin origin;
    /// A number.
    std::string amount;
    /// What it counts apart, beside its row's subject. Domain::None for one counter.
    Domain each = Domain::None;
    bool isPerCpu = false;
    Activity activity;
};

/// A queue, or a row of a User or Host table.
struct CapRow {
    /// For one user or host, a row of a higher rank beats those below, even where its cells are empty.
    enum class Rank {
        Default,
        ModelOrType,
        EachMember,
        Own,
        /// One counter for a group of users. It holds beside their own.
        WholeGroup,
    };

    Domain domain;
    Rank rank;
    /// Without the @ of a group.
    std::string subject;
    Activity activity;
    std::vector<SlotCap> caps = {};
};

/// A queue's USERS or HOSTS.
struct QueueAccess {
    Origin origin;
    Domain domain;
    /// As a limit would write them.
    std::string names;
    Activity activity;
};

struct SlotCaps {
    std::vector<CapRow> rows;
    /// From the key of a queue, user or host to the rows that name it.
    std::map<Domain, std::unordered_multimap<std::string, int>> named;
    /// The other rows: defaults, and groups of users.
    std::vector<int> wide;
    std::multimap<std::string, QueueAccess, std::less<>> access;
};

struct GoverningRow {
    const CapRow *row;
    /// False where the files do not settle who is in a group.
    bool isCertain;
};

/// The rows that hold for one queue, user or host, of those whose activity passes the test.
std::vector<GoverningRow> rowsGoverning(const Cluster &cluster, Domain domain, std::string_view name,
                                        const std::function<bool(const Activity &)> &isActive);

/// Its two steps, for those who know the wide rows already.
std::vector<GoverningRow> rowsNaming(const Cluster &cluster, Domain domain, std::string_view name);
std::vector<GoverningRow> prevailing(std::vector<GoverningRow> found,
                                     const std::function<bool(const Activity &)> &isActive);

} // namespace lsb
