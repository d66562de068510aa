#pragma once

#include "model/ask/assist/jobnames.h"
#include "model/ask/calendar/weeksteps.h"
#include "model/limits/ceilingtable.h"
#include "model/rules/snapshot.h"

namespace lsb {

struct Job {
    /// A group stands for its jobs together.
    JobNames names;
    Moment moment;
};

/// Asks for the name of this kind. The kind must be one that a job has.
QString requestFor(Domain kind);

/// Which caps hold for some jobs, and what they come to. It never guesses.
class Explanation
{
public:
    /// How a Limit section of the file stands to the jobs.
    struct Verdict {
        const Entry *limit;
        Applies applies;
        /// Those that are in force at the job's time.
        std::vector<const Value *> values;
        /// One of its caps at that time, or null.
        const Cap *cap = nullptr;
    };

    /// A cap that counts the jobs, or may.
    struct Hold {
        const Cap *cap;
        Applies applies;
        /// The kind of name that the job lacks and the cap asks for, or Domain::None.
        Domain missing;
    };

    struct Answer {
        std::string_view resource;
        Ceiling ceiling;
        /// The tightest first.
        std::vector<Hold> caps;
    };

    Explanation(SnapshotPointer snapshot, Job job, const Budget &budget = {});

    const Snapshot &snapshot() const { return *m_snapshot; }
    const Job &job() const { return m_job; }
    const LimitModel &limits() const { return m_limits; }
    const JobSet &jobs() const { return m_jobs; }
    /// For every limit, in file order.
    const std::vector<Verdict> &verdicts() const { return m_verdicts; }
    /// For each resource that some cap on the jobs names. Slots come first.
    const std::vector<Answer> &answers() const { return m_answers; }
    /// The ceiling of one resource at all times. Not safe beside other calls on another thread.
    WeekSteps weekOf(std::string_view resource, const Budget &budget = {}) const;
    /// The caps of the other files, with those that are replaced.
    const std::vector<Hold> &otherCaps() const { return m_otherCaps; }
    /// What keeps the jobs out of their queue or host.
    const std::vector<const Cap *> &bars() const { return m_bars; }
    /// False if a limit that may apply, or an included file, was not read whole.
    bool isAllRead() const { return m_isAllRead; }
    bool hangsOnGuessedZone() const { return m_hangsOnGuessedZone; }

    /// At any time.
    Applies appliesOf(const Cap &cap, std::optional<Domain> only = {}) const;
    /// The same if the jobs ran on the cap's hosts.
    Applies appliesOnItsHosts(const Cap &cap) const;
    Domain missingFor(const Cap &cap) const;
    /// Those that the jobs may start on at their time. With Names::Outside if they may go to other clusters.
    Names hostsOpenNow() const;
    /// The minute of the week at which the windows that keep the jobs from starting open. Nothing if none does so now,
    /// or they never open.
    std::optional<int> opensAt() const;
    /// The bar that stands for a queue's sending its jobs to other clusters, or null.
    const Cap *forwarding() const { return m_forwarding; }

private:
    void findHosts();
    /// Whether the set holds any name of that kind that the jobs can have.
    bool coversAll(const NameSet &set, Domain kind) const;
    void judgeLimits();
    void gatherCaps();

    SnapshotPointer m_snapshot;
    Job m_job;
    LimitModel m_limits;
    JobSet m_jobs{};
    /// The kinds of which the job has one name.
    Kinds m_single = 0;
    /// The hosts that nothing keeps the jobs from all week, and the bars on some of those.
    Names m_hosts;
    std::vector<const Cap *> m_hostBars;
    const Cap *m_forwarding = nullptr;
    std::vector<Verdict> m_verdicts;
    std::vector<Answer> m_answers;
    std::vector<Hold> m_otherCaps;
    std::vector<const Cap *> m_bars;
    bool m_isAllRead = true;
    bool m_hangsOnGuessedZone = false;
};

} // namespace lsb
