#include "model/workspace/latestjob.h"

#include "model/workspace/background.h"

namespace lsb {

namespace {

int busyJobs = 0;

} // namespace

LatestJob::LatestJob(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LatestJob::finish);
}

LatestJob::~LatestJob()
{
    cancel();
    setBusy(false);
}

bool LatestJob::isAnyBusy()
{
    return busyJobs > 0;
}

void LatestJob::setBusy(bool isBusy)
{
    busyJobs += int(isBusy) - int(m_isBusy);
    m_isBusy = isBusy;
}

void LatestJob::start(Work work)
{
    cancel();
    if (m_isBusy) {
        m_next = std::move(work);
        return;
    }
    setBusy(true);
    m_stop = {};
    m_watcher.setFuture(QtConcurrent::run(workers(), std::move(work), m_stop.get_token()));
}

void LatestJob::cancel()
{
    m_stop.request_stop();
    m_next = {};
}

void LatestJob::finish()
{
    setBusy(false);
    if (m_next)
        start(std::exchange(m_next, {}));
    else if (!m_stop.stop_requested())
        m_watcher.result()();
}

} // namespace lsb
