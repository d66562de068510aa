#pragma once

#include "model/history/history.h"
#include "model/workspace/workspace.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

#include <variant>

namespace lsb {

/// Reads the file's history in the background, the newest commit first, and again when there is a new one.
class HistoryLoader : public QObject
{
    Q_OBJECT

public:
    explicit HistoryLoader(Workspace &workspace, QObject *parent = nullptr);
    Q_DISABLE_COPY_MOVE(HistoryLoader)
    ~HistoryLoader() override { m_watcher.cancel(); }

    /// Those so far. None without git or a repository.
    const std::vector<Commit> &commits() const { return m_commits; }
    /// Why older ones are missing, or empty.
    const QString &gap() const { return m_gap; }
    /// It ends at once if the newest commit is still the same.
    void update();

signals:
    void changed();

private:
    struct GitFolder {
        QString path;
    };
    struct Gap {
        QString text;
    };
    using Result = std::variant<GitFolder, Commit, Gap>;

    static void read(QPromise<Result> &promise, const AnalysisRequest &request, const QString &newest);
    void take(int begin, int end);
    void watch(const QString &folder);

    Workspace &m_workspace;
    std::vector<Commit> m_commits;
    QString m_gap;
    QFutureWatcher<Result> m_watcher;
    QFileSystemWatcher m_gitFolder;
    /// A commit takes many steps.
    QTimer m_pause;
};

} // namespace lsb
