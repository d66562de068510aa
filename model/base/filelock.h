#pragma once

#include <QString>

namespace lsb {

/// Keeps other writers away from a file while it lives. It is flock(2) on the file itself, so it leaves nothing in the
/// folder, holds between users and through every link, and ends with its process.
class FileLock
{
public:
    /// Waits for as long as other writers make progress, and five seconds for one that does not.
    explicit FileLock(const QString &path);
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

} // namespace lsb
