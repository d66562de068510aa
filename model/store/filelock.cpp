#include "model/store/filelock.h"

#include "model/base/filereader.h"
#include "model/base/paths.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QMap>
#include <QThread>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lsb {

namespace {

int openForLocking(const QString &path)
{
    const QByteArray native = QFile::encodeName(path);
    struct stat status = {};
    if (::stat(native.constData(), &status) != 0 || !S_ISREG(status.st_mode))
        return -1;
    // NFS grants an exclusive lock only on a file that is open for writing.
    const int descriptor = ::open(native.constData(), O_WRONLY | O_CLOEXEC);
    return descriptor >= 0 ? descriptor : ::open(native.constData(), O_RDONLY | O_CLOEXEC);
}

} // namespace

FileLock::FileLock(const QString &path, const std::stop_token &stop)
{
    constexpr std::chrono::seconds patience(5);
    constexpr int pauseMilliseconds = 4;
    QDeadlineTimer deadline(patience);
    QString stamp;
    while (!deadline.hasExpired() && !stop.stop_requested()) {
        m_descriptor = openForLocking(path);
        if (m_descriptor < 0)
            return;
        const int error = ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
        // The last writer may have renamed a new file over the one that we have opened.
        if (error == 0 && covers(path))
            return;
        release();
        if (error != 0 && error != EWOULDBLOCK)
            return;
        if (const QString now = fileStamp(path); std::exchange(stamp, now) != now)
            deadline = QDeadlineTimer(patience);
        QThread::msleep(pauseMilliseconds);
    }
    m_busy = true;
}

FileLock::~FileLock()
{
    release();
}

void FileLock::release()
{
    if (m_descriptor >= 0)
        ::close(std::exchange(m_descriptor, -1));
}

bool FileLock::covers(const QString &path) const
{
    struct stat locked = {};
    struct stat named = {};
    if (::fstat(m_descriptor, &locked) != 0 || ::stat(QFile::encodeName(path).constData(), &named) != 0)
        return false;
    return locked.st_dev == named.st_dev && locked.st_ino == named.st_ino;
}

FileLocks::FileLocks(const QStringList &paths, const FileLock *held, const std::stop_token &stop) : m_held(held)
{
    QMap<QString, QString> byIdentity;
    for (const QString &path : paths)
        byIdentity.insert(fileIdentity(path), path);
    for (const QString &path : byIdentity) {
        if (m_busyPath.isEmpty() && !covers(path) && m_own.emplace_back(path, stop).isBusy())
            m_busyPath = path;
    }
}

bool FileLocks::covers(const QString &path) const
{
    return (m_held && m_held->covers(path))
           || std::ranges::any_of(m_own, [&](const FileLock &lock) { return lock.covers(path); });
}

} // namespace lsb
