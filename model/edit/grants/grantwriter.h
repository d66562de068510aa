#pragma once

#include "model/edit/batch/batch.h"
#include "model/edit/grants/addedlimit.h"
#include "model/edit/grants/request.h"
#include "model/limits/limitmodel.h"

namespace lsb {

/// How a grant gets past a cap, from the mildest way on.
enum class Lifting {
    /// The limit is the user's alone, and is raised.
    Own,
    /// It counts each user apart. The user is excluded, and gets a copy.
    Personal,
    /// A queue's cap on each user, which limits replace.
    OfQueue,
    /// It is raised for all who share it.
    Shared,
};

/// The cap must be a limit's, or else a queue's cap on each user.
Lifting liftingOf(const Cap &cap, const GrantTerms &terms);

/// Writes what lifts some caps for one user, and leaves all others their own amounts.
class GrantWriter
{
public:
    /// All must outlive it.
    GrantWriter(const Snapshot &snapshot, const LimitModel &limits, const GrantRequest &request,
                const std::vector<const Cap *> &obstacles);

    /// Keeps the user's jobs together to the amount, at these times.
    void capTotal(const WeekSet &minutes);
    /// Whether another grant has raised one of the caps further.
    bool ridesOnHigherRaise() const { return m_ridesOnHigherRaise; }
    /// The first item has the plan, and the others show its parts.
    std::vector<BatchItem> items() const;

private:
    /// The values of one limit that are too low, each with the resource that it is so for.
    using Tight = std::map<const Value *, std::string_view>;
    struct Edit {
        const Entry *limit;
        const Value *value;
        std::string text;
        GrantDeed deed;
    };

    std::string raised(const Value &value, const Tight &tight) const;
    void raise(const Entry &limit, const Tight &tight);
    void excludeAndCopy(const Entry &limit, const Tight &tight);
    void keepElsewhere(const Entry &limit, const Tight &tight);
    void keepReplacing(const Entry &limit, const Tight &tight);
    void keepForOthers(const Entry &limit);
    void replaceQueueCap(const Cap &cap);
    void add(AddedLimit limit);
    std::string layoutOf(const Entry &limit) const;
    void writeAdditions(std::string_view &reason, Plan &plan, std::vector<BatchItem> &items) const;
    void writeEdits(std::string_view &reason, Plan &plan, std::vector<BatchItem> &items) const;

    const Snapshot &m_snapshot;
    const LimitModel &m_limits;
    const GrantRequest &m_request;
    const GrantTerms &m_terms;
    std::vector<Edit> m_edits;
    std::vector<AddedLimit> m_additions;
    bool m_ridesOnHigherRaise = false;
};

} // namespace lsb
