#pragma once

#include "model/limits/ceilingtable.h"
#include "parser/timewindow.h"

namespace lsb {

/// What an entry of that kind says: each counter that a limit with its consumers would have must have a ceiling of at
/// least, or at most, its amount.
struct Expectation {
    const Entry *entry;
    /// Null for a kind that it does not name.
    ByKind<const Value *> consumers{};
    Kinds each = 0;
    std::string_view resource = {};
    bool isAtLeast = true;
    /// Memory is in KB.
    double amount = 0;
    Activity during = {};

    /// The entry must not be broken.
    static Expectation of(const Meaning &meaning, const Entry &entry);
    /// With the names that the cluster has, where it says "all".
    JobSet jobsIn(const LimitModel &limits) const;
    /// The question for its ceilings, as far as they matter to it.
    CeilingQuestion questionFor(const LimitModel &limits, int clusterOffset) const;
};

/// Whether an expectation holds, and why not. It lives as long as its snapshot.
struct Proof {
    enum class Outcome { Holds, Broken, Open };
    /// What leaves it open.
    enum class Doubt { Members, Cap, Zone, Effort };

    Expectation expectation;
    Outcome outcome = Outcome::Holds;

    // The counterexample.
    /// For each kind that has a counter for each name: that name, or empty for one that no file has.
    ByKind<std::string> counter = {};
    WeekSet minutes = {};
    double ceiling = 0;
    /// Those that the ceiling rests on, or the one that is in doubt. They lack their jobs.
    std::vector<Cap> caps = {};

    Doubt doubt = Doubt::Members;
    /// The word whose members are not known.
    std::string_view group = {};
    Domain groupKind = Domain::User;
};

/// Proves expectations against the caps of all files, for every minute and whatever the cluster's zone. For one thread.
class Prover
{
public:
    /// The model must outlive it. `count` tells how many proofs are to come.
    Prover(const LimitModel &limits, Budget budget, std::size_t count = 1)
        : m_limits(limits), m_budget(std::move(budget)), m_hasMany(count > 2)
    {
    }

    Proof prove(const Expectation &expectation);

private:
    /// Without an offset, caps in a zone of their own may hold at any time.
    Ceilings &ceilingsAt(std::optional<int> clusterOffset);

    const LimitModel &m_limits;
    Budget m_budget;
    bool m_hasMany;
    std::map<std::optional<int>, Ceilings> m_ceilings;
};

} // namespace lsb
