#pragma once

#include "model/use/usage.h"
#include "model/workspace/latestjob.h"
#include "model/workspace/workspace.h"

namespace lsb {

/// Holds a listing of jobs, in memory alone, and counts it against each snapshot off the GUI thread.
class UseTracker : public QObject
{
    Q_OBJECT

public:
    UseTracker(Workspace &workspace, std::function<Moment()> now);

    /// Null without one.
    const ListingPointer &listing() const { return m_listing; }
    /// Null without a listing. It is behind the snapshot while it is counted.
    const UsagePointer &usage() const { return m_usage; }
    /// Null while it is behind.
    const Usage *current() const
    {
        return m_usage && &m_usage->snapshot() == m_workspace.snapshot().get() ? m_usage.get() : nullptr;
    }
    /// The function runs on another thread. A listing that is refused leaves the old one.
    void load(std::function<JobListing(const Cluster &)> read);
    void forget();
    /// Other limits may hold by now.
    void recount();
    bool isLoading() const { return m_reading.isBusy(); }

signals:
    void changed();
    void refused(const QString &reason);

private:
    Workspace &m_workspace;
    std::function<Moment()> m_now;
    ListingPointer m_listing;
    UsagePointer m_usage;
    LatestJob m_reading;
    LatestJob m_counting;
};

} // namespace lsb
