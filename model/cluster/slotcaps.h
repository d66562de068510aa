#pragma once

#include "model/schema/schema.h"
#include "parser/activity.h"

#include <QString>

#include <string>
#include <vector>

namespace lsb {

/// A key's line in one of the cluster's other files.
struct Origin {
    QString path;
    int line = 0;
    std::string_view key;
};

/// A cap on slots, or a bar, in lsb.queues, lsb.users or lsb.hosts. They all count slots, whatever their name.
struct SlotCap {
    Origin origin;
    /// A number, unless it was not understood. A bar has 0.
    std::string amount;
    Activity activity;
    /// The kind that it counts apart beside its row's subject or, for a bar, the kind that `admitted` lists.
    Domain kind = Domain::None;
    bool isPerCpu = false;
    bool isBar = false;
    /// Whom a bar lets pass, as a limit would write them.
    std::string admitted = {};
    /// It may be a cap of any amount.
    bool isUnread = false;
    /// For a queue's HOSTS: its jobs run in other clusters, which may allow anything or nothing.
    bool forwards = false;

    bool isHostSize() const { return origin.key == "MXJ"; }
};

/// A queue, a host partition, or a row of a User or Host table.
struct CapRow {
    /// For one user or host, a row of a higher rank beats those below, even where its cells are empty.
    enum class Rank {
        Default,
        ModelOrType,
        EachMember,
        Own,
        /// One counter for a group. It holds beside the rows of the members.
        WholeGroup,
    };
    /// Of two rows with one subject, the open relatives take the first. IBM is silent.
    enum class Repetition { None, First, Later };

    Domain domain;
    Rank rank;
    /// Without the @ of a group.
    std::string subject;
    Activity activity;
    std::vector<SlotCap> caps = {};
    /// The ids of the hosts that a row of lsb.hosts names, unless it is the default.
    std::vector<int> hosts = {};
    Repetition repetition = Repetition::None;
    /// It is a copy for hosts whose type or model LSF detects. Of those that may hold, the loosest counts as the first.
    bool isGuess = false;
};

} // namespace lsb
