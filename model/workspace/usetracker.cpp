#include "model/workspace/usetracker.h"

namespace lsb {

UseTracker::UseTracker(Workspace &workspace, std::function<Moment()> now)
    : m_workspace(workspace), m_now(std::move(now))
{
    connect(&workspace, &Workspace::snapshotChanged, this, &UseTracker::recount);
    connect(&workspace, &Workspace::aboutToOpen, this, &UseTracker::forget);
}

void UseTracker::load(std::function<JobListing(const Cluster &)> read)
{
    m_reading.start([this, read = std::move(read), cluster = m_workspace.snapshot()->cluster](const std::stop_token &) {
        return [this, listing = std::make_shared<const JobListing>(read(*cluster))] {
            if (listing->error.isEmpty()) {
                m_listing = listing;
                m_usage.reset();
                recount();
            }
            emit changed();
            if (!listing->error.isEmpty())
                emit refused(listing->error);
        };
    });
    emit changed();
}

void UseTracker::forget()
{
    m_reading.cancel();
    m_counting.cancel();
    m_usage.reset();
    if (std::exchange(m_listing, nullptr))
        emit changed();
}

void UseTracker::recount()
{
    if (!m_listing)
        return;
    m_counting.start(
        [this, snapshot = m_workspace.snapshot(), listing = m_listing, moment = m_now()](const std::stop_token &) {
            return [this, usage = std::make_shared<const Usage>(snapshot, listing, moment)] {
                m_usage = usage;
                emit changed();
            };
        });
}

} // namespace lsb
