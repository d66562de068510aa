#pragma once

#include "model/cluster/slotcaps.h"
#include "model/limits/nameset.h"
#include "model/schema/units.h"
#include "model/structure/structure.h"

#include <limits>

namespace lsb {

constexpr double unlimited = std::numeric_limits<double>::infinity();
constexpr std::string_view slotsResource = "SLOTS";
constexpr std::string_view jobsResource = "JOBS";
constexpr std::string_view slotsPerCpuResource = "SLOTS_PER_PROCESSOR";

/// One amount that some jobs must stay within, for some minutes. It counts them in counters: one for all, or one for
/// each name of some kinds.
struct Cap {
    enum class Type : std::uint8_t {
        /// A queue or a host does not take the jobs.
        Bar,
        /// The cluster has no such queue or host.
        Absence,
        Limit,
        /// In lsb.queues, lsb.users or lsb.hosts.
        Elsewhere,
        /// MXJ, which counts only where hosts are named.
        HostSize,
        /// Something that was not understood, and may be a cap of any amount.
        Unread,
    };
    enum class Trust : std::uint8_t {
        Certain,
        /// It is shown as the answer, and marked as uncertain.
        Likely,
        /// It only makes higher answers uncertain.
        Possible,
        /// A limit holds in its place.
        Replaced,
    };

    JobSet jobs = {};
    Kinds each = 0;
    Type type = Type::Limit;
    Trust trust = Trust::Certain;
    /// A key, with % behind it for a percentage, or a shared resource. Empty for all.
    std::string_view resource = {};
    /// Memory is in KB.
    double amount = 0;
    Activity during = {};

    /// For a Limit section: where it stands, and the amount as it is written.
    const Structure *files = nullptr;
    const Entry *limit = nullptr;
    const Value *value = nullptr;
    std::string_view text = {};

    /// For the other files. `subject` is the queue, user or host that it is told under.
    const CapRow *row = nullptr;
    const SlotCap *slotCap = nullptr;
    std::string_view subject = {};
    /// The limit that holds in its place, or may.
    const Entry *rival = nullptr;

    bool countsEach(Domain kind) const { return (each & bitOf(kind)) != 0; }
    /// The kinds of which each counter has just one name.
    Kinds singleKinds() const;
    /// Where no job runs, nothing is used.
    bool stopsJobs() const
    {
        return amount == 0 && type != Type::Unread && (resource == slotsResource || resource == jobsResource);
    }
    bool bearsOn(std::string_view asked) const;
    /// Whether one of its counters counts all of the jobs. Of the kinds in `single` they have one name at a time.
    bool counts(const JobSet &inner, Kinds single) const;
};

/// Empty and 0 for a cap that has no line.
QString pathOf(const Cap &cap);
int lineOf(const Cap &cap);

/// The key of a resource such as MEM or MEM%. Null for a shared resource.
const KeySpec *keyOfResource(std::string_view resource);
bool isMemory(std::string_view resource);
/// Whether its amounts are relative to a host's size, so that those of several hosts cannot be added up.
bool isRelative(std::string_view resource);
double kilobytesPer(MemoryUnit unit);

} // namespace lsb
