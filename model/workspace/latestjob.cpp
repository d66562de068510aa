#include "model/workspace/latestjob.h"

#include <QtConcurrentRun>

namespace lsb {

LatestJob::LatestJob(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LatestJob::finish);
}

void LatestJob::start(Work work)
{
    cancel();
    if (std::exchange(m_isBusy, true)) {
        m_next = std::move(work);
        return;
    }
    m_stop = {};
    m_watcher.setFuture(QtConcurrent::run(std::move(work), m_stop.get_token()));
}

void LatestJob::cancel()
{
    m_stop.request_stop();
    m_next = {};
}

void LatestJob::finish()
{
    m_isBusy = false;
    if (m_next)
        start(std::exchange(m_next, {}));
    else if (!m_stop.stop_requested())
        m_watcher.result()();
}

} // namespace lsb
