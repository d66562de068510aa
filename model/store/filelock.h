#pragma once

#include <QString>
#include <QStringList>

#include <list>
#include <stop_token>

namespace lsb {

/// Keeps other writers away from a file while it lives. It is flock(2) on the file itself, so it leaves nothing in the
/// folder, holds between users and through every link, and ends with its process.
class FileLock
{
public:
    /// Waits for as long as other writers make progress, and five seconds for one that does not. A request to stop
    /// ends the wait.
    explicit FileLock(const QString &path, const std::stop_token &stop = {});
    Q_DISABLE_COPY_MOVE(FileLock)
    ~FileLock();

    /// Someone else has kept the lock.
    bool isBusy() const { return m_busy; }
    /// Whether the file that the path names now is locked by this. Never so where the file system has no locks.
    bool covers(const QString &path) const;

private:
    void release();

    int m_descriptor = -1;
    bool m_busy = false;
};

/// The locks of several files, taken in an order that all writers share.
class FileLocks
{
public:
    /// A caller that has locked one of them itself must pass its lock.
    FileLocks(const QStringList &paths, const FileLock *held, const std::stop_token &stop = {});

    /// The file whose lock someone else has kept, or empty.
    const QString &busyPath() const { return m_busyPath; }
    bool covers(const QString &path) const;

private:
    const FileLock *m_held;
    std::list<FileLock> m_own;
    QString m_busyPath;
};

} // namespace lsb
