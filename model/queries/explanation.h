#pragma once

#include "model/queries/moment.h"
#include "model/rules/snapshot.h"

#include <map>

namespace lsb {

struct Job {
    /// Its user, queue, host, project, application and licence project, as far as they are given.
    std::map<Domain, std::string> names;
    Moment moment;
};

/// In the order of "and": the least of several is the answer for all.
enum class Applies { No, Unknown, Yes };

/// Which limits hold for a job. It never guesses, and knows nothing of current use.
class Explanation
{
public:
    struct Verdict {
        const Entry *limit;
        Applies applies;
        /// Those that are active at the job's time.
        std::vector<const Value *> values;
    };

    Explanation(SnapshotPointer snapshot, Job job);

    const Snapshot &snapshot() const { return *m_snapshot; }
    /// For every limit, in file order.
    const std::vector<Verdict> &verdicts() const { return m_verdicts; }
    static QString answerText(Applies applies);
    QString reason(const Verdict &verdict) const;
    /// "40 slots and 2 jobs"
    QString amounts(const Verdict &verdict) const;
    /// Whether the counter is shared or personal.
    static QString counter(const Verdict &verdict);
    /// A line for each resource: the smallest amount that applies, and a smaller one that might.
    QStringList tightest() const;
    QString caveat() const;
    /// All of it, for a ticket.
    QString asText() const;

private:
    struct Match {
        Applies applies;
        /// Untranslated, with the job's name as %1, the deciding word as %2 and the key as %3.
        const char *reason;
        std::string_view word = {};
    };

    bool holdsNow(const Activity &activity) const;
    /// Why the limit holds for no job at this time, or null.
    const char *dismissal(const Verdict &verdict) const;
    Match match(const Value &consumer) const;
    Match matchWord(Domain domain, std::string_view word, std::string_view name) const;

    SnapshotPointer m_snapshot;
    Job m_job;
    /// The cluster's hosts and the job's own, if a pattern such as n* could match that.
    std::optional<NameSpace> m_hosts;
    std::vector<Verdict> m_verdicts;
};

} // namespace lsb
