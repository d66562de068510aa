#include "model/workspace/historyloader.h"

#include "model/base/paths.h"
#include "model/git/repository.h"

#include <QFileInfo>

namespace lsb {

HistoryLoader::HistoryLoader(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&m_watcher, &QFutureWatcherBase::resultsReadyAt, this, &HistoryLoader::take);
    const auto restart = [this] {
        m_watcher.cancel();
        m_commits.clear();
        m_gap.clear();
        emit changed();
        update();
    };
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_gitFolder, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &HistoryLoader::update);
    connect(&workspace, &Workspace::opened, this, restart);
    connect(&workspace, &Workspace::rootRenamed, this, restart, Qt::QueuedConnection);
    update();
}

void HistoryLoader::update()
{
    if (m_watcher.isRunning() && !m_watcher.isCanceled())
        return m_pause.start();
    if (m_workspace.root()->path().isEmpty())
        return;
    const QString newest = m_commits.empty() ? QString() : m_commits.front().id;
    m_watcher.setFuture(QtConcurrent::run(workers(), read, m_workspace.request(), newest));
}

void HistoryLoader::read(QPromise<Result> &promise, const AnalysisRequest &request, const QString &newest)
{
    const Repository repository = Repository::around(QFileInfo(fileIdentity(request.source.path)).path());
    if (repository.top().isEmpty() && !repository.isRefused())
        return;
    if (!repository.isRefused())
        promise.addResult(GitFolder{repository.gitFolder()});
    bool hasBegun = false;
    bool isKnown = false;
    const QString gap = readHistory(request, [&](const Commit &commit) {
        isKnown = !std::exchange(hasBegun, true) && commit.id == newest;
        return !isKnown && promise.addResult(commit) && !promise.isCanceled();
    });
    if (!isKnown)
        promise.addResult(Gap{gap});
}

void HistoryLoader::take(int begin, int end)
{
    if (m_watcher.isCanceled())
        return;
    for (int index = begin; index < end; ++index) {
        const Result result = m_watcher.resultAt(index);
        if (const auto *folder = std::get_if<GitFolder>(&result)) {
            watch(folder->path);
            continue;
        }
        // The result after the folder begins the history anew.
        if (index <= 1) {
            m_commits.clear();
            m_gap.clear();
        }
        if (const auto *commit = std::get_if<Commit>(&result))
            m_commits.push_back(*commit);
        else
            m_gap = std::get<Gap>(result).text;
    }
    emit changed();
}

void HistoryLoader::watch(const QString &folder)
{
    const QStringList watched = m_gitFolder.directories();
    if (folder.isEmpty() || watched.contains(folder))
        return;
    if (!watched.isEmpty())
        m_gitFolder.removePaths(watched);
    m_gitFolder.addPath(folder);
}

} // namespace lsb
