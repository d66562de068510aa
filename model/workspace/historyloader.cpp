#include "model/workspace/historyloader.h"

namespace lsb {

HistoryLoader::HistoryLoader(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&m_watcher, &QFutureWatcherBase::resultsReadyAt, this, &HistoryLoader::take);
    const auto restart = [this] {
        m_watcher.cancel();
        m_commits.clear();
        emit changed();
        update();
    };
    connect(&workspace, &Workspace::opened, this, restart);
    connect(&workspace, &Workspace::rootRenamed, this, restart, Qt::QueuedConnection);
    update();
}

void HistoryLoader::update()
{
    if ((m_watcher.isRunning() && !m_watcher.isCanceled()) || m_workspace.root()->path().isEmpty())
        return;
    const QString newest = m_commits.empty() ? QString() : m_commits.front().id;
    const auto read = [request = m_workspace.request(), newest](QPromise<std::variant<Commit, QString>> &promise) {
        bool hasBegun = false;
        const QString gap = readHistory(request, [&](const Commit &commit) {
            if (!hasBegun && commit.id == newest)
                return false;
            hasBegun = true;
            return promise.addResult(commit) && !promise.isCanceled();
        });
        if (hasBegun)
            promise.addResult(gap);
    };
    m_watcher.setFuture(QtConcurrent::run(workers(), read));
}

void HistoryLoader::take(int begin, int end)
{
    if (m_watcher.isCanceled())
        return;
    if (begin == 0) {
        m_commits.clear();
        m_gap.clear();
    }
    for (int index = begin; index < end; ++index) {
        const std::variant<Commit, QString> result = m_watcher.resultAt(index);
        if (const auto *commit = std::get_if<Commit>(&result))
            m_commits.push_back(*commit);
        else
            m_gap = std::get<QString>(result);
    }
    emit changed();
}

} // namespace lsb
