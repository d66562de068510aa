#pragma once

#include "model/ceilings/reach.h"
#include "model/meaning/capscopes.h"
#include "model/rules/snapshot.h"

namespace lsb {

/// Users, queues, hosts, projects, licence projects and applications.
constexpr int consumerKinds = 6;

/// Some kinds of consumer, one bit each.
using Domains = unsigned;

constexpr Domains bitOf(Domain domain)
{
    return domain == Domain::None ? 0 : 1U << unsigned(domain);
}

/// One thing that stands in the way of all jobs of some questions, for part of the week.
struct Bound {
    enum class Kind {
        /// A queue does not take the jobs.
        Bar,
        /// An amount that we cannot compare, or a line that was not read.
        Doubt,
        Cap,
    };

    Kind kind = Kind::Cap;
    const Snapshot *snapshot = nullptr;
    int side = 0;
    /// A key or a shared resource. Empty if it bears on all.
    std::string_view resource = {};
    Amount amount = {};
    WeekSet during = {};
    Applies applies = Applies::Yes;
    /// For each kind that the questions give. Null for all names.
    std::array<const Reach *, consumerKinds> reaches = {};
    /// The kinds that a question must give, and those for which it has a counter each.
    Domains needs = 0;
    Domains countsEach = 0;
    /// Where it is written: in a limit, or in another file.
    const Entry *limit = nullptr;
    const Value *value = nullptr;
    const CapRow *row = nullptr;
    const SlotCap *cap = nullptr;
    /// Set for a limit that may hold in place of a cap of another file.
    std::shared_ptr<const CapScope> rivalScope = {};
    /// The other side has none like it.
    bool isChanged = false;

    /// Each user has the whole amount, or it counts only one.
    bool isPersonal() const { return (countsEach & bitOf(Domain::User)) != 0; }
    /// The same for the bounds that one written amount makes.
    const void *origin() const { return cap ? static_cast<const void *>(cap) : value; }
    /// These three are for a cap.
    QString title() const;
    QString path() const;
    int line() const;
};

/// "160 slots", "12 simlic", "2 GB of memory"
QString describeAmount(const Bound &cap);
/// "160", "2 GB"
QString bareAmount(const Bound &cap);
/// "Slots", or the name of a shared resource.
QString resourceLabel(std::string_view resource);
std::string_view slotsResource();

} // namespace lsb
