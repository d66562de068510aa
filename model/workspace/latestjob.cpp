#include "model/workspace/latestjob.h"

#include <QtConcurrentRun>

namespace lsb {

LatestJob::LatestJob(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &LatestJob::finish);
}

void LatestJob::start(Work work)
{
    if (std::exchange(m_isBusy, true))
        m_next = std::move(work);
    else
        m_watcher.setFuture(QtConcurrent::run(std::move(work)));
}

void LatestJob::finish()
{
    m_isBusy = false;
    if (m_next)
        start(std::exchange(m_next, {}));
    else
        m_watcher.result()();
}

} // namespace lsb
