#pragma once

#include "model/cluster/cluster.h"
#include "model/structure/entry.h"
#include "parser/values.h"

namespace lsb {

// How a limit stands to a cap in lsb.queues, lsb.users or lsb.hosts.

/// The consumers of a limit, or those that a cap would have as one.
class CapScope
{
public:
    struct Part {
        bool each;
        std::string_view names;
    };

    enum class Relation {
        /// The same consumers, so the limit replaces the cap.
        Replaces,
        /// The same counters under another spelling. IBM does not say which of the two holds.
        SameCounter,
        /// Each of the limit's counters lies within one of the cap's.
        Within,
        Beside,
    };

    /// Values that are no consumers are passed over.
    static CapScope ofLimit(std::span<const Value *const> values);
    /// `name` is the queue, user or host for which the row holds. It and the row must outlive the result.
    static CapScope ofCap(const CapRow &row, const SlotCap &cap, std::string_view name);

    const Part *find(Domain domain) const;
    /// Whether each user, host or queue has a counter of its own.
    bool countsApart(const Cluster &cluster, Domain domain) const;
    /// Of a limit, given that it and the cap count some job together.
    Relation relationTo(const Cluster &cluster, const CapScope &cap) const;

    /// The same for scopes of which one replaces the other.
    std::string key(const Cluster &cluster) const;
    /// False if it has the counter of no cap at all.
    bool mayShareCounter(const Cluster &cluster) const;

private:
    bool isSameAs(const Cluster &cluster, const CapScope &other) const;

    std::map<Domain, Part> m_parts;
};

/// The key that a limit needs to stand in for the cap.
Key limitKeyOf(const SlotCap &cap);

} // namespace lsb
