#include "model/workspace/background.h"

#include "model/workspace/futureloop.h"

#include <QCursor>
#include <QDeadlineTimer>
#include <QGuiApplication>

namespace lsb {

QThreadPool *workers()
{
    // Never deleted, since that would wait for a stalled disk.
    static QThreadPool *const pool = [] {
        constexpr int mostThreads = 32;
        auto *made = new QThreadPool;
        made->setMaxThreadCount(mostThreads);
        // Work that has been asked to stop gets the time to do so, before what it reads is destroyed.
        qAddPostRoutine([] {
            constexpr int mostMilliseconds = 3000;
            workers()->waitForDone(mostMilliseconds);
        });
        return made;
    }();
    return pool;
}

void waitFor(const QFuture<void> &future)
{
    const QDeadlineTimer unnoticed(std::chrono::milliseconds(30));
    constexpr int pauseMicroseconds = 100;
    while (!future.isFinished() && !unnoticed.hasExpired())
        QThread::usleep(pauseMicroseconds);
    if (future.isFinished())
        return;
    FutureLoop loop(future);
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    // A request to quit ends every loop at once.
    QFuture<void>(future).waitForFinished();
}

void runQuietly(const StoppableWork &work)
{
    offThread([&work] { work({}); });
}

} // namespace lsb
