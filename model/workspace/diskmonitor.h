#pragma once

#include "model/workspace/workspace.h"

#include <QTimer>

#include <map>
#include <set>

namespace lsb {

/// Notices when others change the workspace's files. It polls, because QFileSystemWatcher loses its watch
/// after a rename and never hears of other NFS clients. A document without edits is simply reloaded.
class DiskMonitor : public QObject
{
    Q_OBJECT

public:
    explicit DiskMonitor(Workspace &workspace, QObject *parent = nullptr);

    /// Looks now, instead of within the next second.
    void check();
    /// A document that has unsaved edits and was changed on disk too, or null.
    Document *conflict() const;
    /// A document whose file has gone, or null.
    Document *vanished() const;
    /// Takes the file's content, as an undoable step.
    void reload(Document *document);
    /// Accepts that the next save replaces what is on disk now.
    void keep(Document *document);
    /// Makes the next check compare content even if the file looks untouched.
    void distrust() { m_stamps.clear(); }

signals:
    void stateChanged();
    void reloaded(lsb::Document *document);

private:
    bool hasNewStamp(const QString &path);
    void compare(Document *document);

    Workspace &m_workspace;
    QTimer m_timer;
    QHash<QString, QString> m_stamps;
    /// What the file held when it was found to differ from the saved state.
    std::map<Document *, QByteArray> m_foreign;
    std::set<Document *> m_vanished;
};

} // namespace lsb
