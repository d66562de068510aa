#pragma once

#include <QEventLoop>
#include <QFutureWatcher>

namespace lsb {

/// An event loop that ends when the future has finished.
class FutureLoop : public QEventLoop
{
public:
    explicit FutureLoop(const QFuture<void> &future)
    {
        connect(&m_watcher, &QFutureWatcherBase::finished, this, &QEventLoop::quit);
        m_watcher.setFuture(future);
    }

private:
    QFutureWatcher<void> m_watcher;
};

} // namespace lsb
