#pragma once

#include <QFuture>
#include <QtConcurrentRun>

#include <functional>
#include <stop_token>

namespace lsb {

/// For all work off the GUI thread. Qt's own pool will not do, since painting waits on it. This one has so many threads
/// that long work and a stalled disk hold up nothing else.
QThreadPool *workers();

/// Returns when the future has finished. If that takes more than a moment, windows are painted and timers run
/// meanwhile, while input waits its turn.
void waitFor(const QFuture<void> &future);

/// For what may stall, but must be known before the user's next key.
template <typename Work>
auto offThread(Work work)
{
    auto future = QtConcurrent::run(workers(), std::move(work));
    waitFor(QFuture<void>(future));
    if constexpr (!std::is_void_v<std::invoke_result_t<Work>>)
        return future.result();
}

using StoppableWork = std::function<void(const std::stop_token &)>;
/// Does some work on another thread, and returns when it is done. It may ask the work to stop.
using Runner = std::function<void(const StoppableWork &)>;

/// The runner that shows nothing, and never stops the work.
void runQuietly(const StoppableWork &work);

} // namespace lsb
