#pragma once

#include "model/cluster/cluster.h"
#include "model/limits/moment.h"

namespace lsb {

struct Job {
    /// Its user, queue, host, project, application and licence project, as far as they are given.
    std::map<Domain, std::string> names;
    Moment moment;
};

/// Asks for the name of this kind, untranslated. The kind must be one that a job has.
const char *requestFor(Domain domain);

/// Holds a job against lists of names, as LSF resolves them.
class JobMatcher
{
public:
    struct Match {
        Applies applies;
        /// Untranslated, with the job's name as %1, the deciding word as %2 and the key as %3.
        const char *reason;
        std::string_view word = {};
        /// The answer would be open if a name that no file lists were a group.
        bool takesNameForUser = false;
    };

    /// The cluster must outlive it.
    JobMatcher(const Cluster &cluster, Job job);

    const Job &job() const { return m_job; }
    /// Empty if it was not given.
    std::string_view nameOf(Domain domain) const;
    bool holdsNow(const Activity &activity) const;
    Match match(Domain domain, std::string_view names) const;

    /// One word of a list. The name need not be the job's, unless it is a host that the cluster lacks.
    Match matchWord(Domain domain, std::string_view word, std::string_view name) const;

private:
    const Cluster &m_cluster;
    Job m_job;
    /// The cluster's hosts and the job's own, if a pattern such as n* could match that.
    std::optional<NameSpace> m_hosts;
};

} // namespace lsb
