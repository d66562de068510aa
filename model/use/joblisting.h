#pragma once

#include "model/base/filereader.h"
#include "model/cluster/cluster.h"

#include <QDateTime>

#include <memory>

namespace lsb {

/// The command whose output tells the most.
inline constexpr auto listingCommand =
    R"(bjobs -u all -X -o "jobid jobindex stat user queue proj_name application exec_host alloc_slot nreq_slot )"
    R"(pend_reason" -json)";

/// What bjobs has printed. It holds people's names, so nothing stores it.
struct JobListing {
    static constexpr int mostJobs = 1'000'000;
    static constexpr qint64 mostBytes = 256LL * 1024 * 1024;

    /// The slots that a job holds on one host.
    struct Share {
        int host;
        int slotCount;
    };
    /// Its names are positions in `names`, where 0 is none.
    struct Job {
        int user;
        int queue;
        int project;
        int app;
        /// Its run of `shares`.
        int firstShare;
        int shareCount;
        bool isSuspended = false;
    };
    struct PendingJob {
        Job job;
        /// As LSF's commands take it: 7, or 7[3] for an element of an array.
        QString id;
        std::optional<qint64> slotCount;
        /// In LSF's words. May be empty.
        QString reason;
    };

    /// Why it cannot be used, with the right command. All else is empty then.
    QString error = {};
    QDateTime takenAt = {};
    /// The plain form has neither projects nor applications.
    bool hasProjects = false;
    bool hasApps = false;
    /// It may have been printed without -w, which cuts long names short.
    bool mayBeShortened = false;
    std::vector<std::string> names = {""};
    std::vector<Share> shares = {};
    /// Those that hold slots.
    std::vector<Job> running = {};
    std::vector<PendingJob> pending = {};

    /// The cluster's names tell whether one was cut short.
    static JobListing parse(const QByteArray &bytes, const QDateTime &takenAt, const Cluster &cluster);
    /// From a file, which also tells its age, or for a dash from standard input.
    static JobListing read(const QString &path, const Cluster &cluster);

    std::span<const Share> sharesOf(const Job &job) const
    {
        return std::span(shares).subspan(job.firstShare, job.shareCount);
    }
    /// An array stands for its first pending element, and so does any element where the listing has no index. May be
    /// null.
    const PendingJob *findPending(const QString &id) const;
    /// Those that it has.
    std::map<Domain, std::string> namesOf(const Job &job) const;
    std::vector<std::string> hosts() const;
    /// "12 minutes old"
    QString ageText(const QDateTime &now) const;
};

using ListingPointer = std::shared_ptr<const JobListing>;

} // namespace lsb
