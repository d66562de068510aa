#pragma once

#include "model/queries/compare/history.h"
#include "model/workspace/workspace.h"

#include <QFutureWatcher>

#include <variant>

namespace lsb {

/// Reads the file's history in the background, the newest commit first.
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
    void take(int begin, int end);

    Workspace &m_workspace;
    std::vector<Commit> m_commits;
    QString m_gap;
    QFutureWatcher<std::variant<Commit, QString>> m_watcher;
};

} // namespace lsb
