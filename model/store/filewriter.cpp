#include "model/store/filewriter.h"

#include "model/base/paths.h"
#include "model/store/journal.h"
#include "model/store/pendingwrite.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <list>
#include <sys/stat.h>
#include <unistd.h>

namespace lsb {

namespace {

SaveResult commitAll(std::list<PendingWrite> &writes)
{
    Journal journal;
    for (const PendingWrite &write : writes)
        journal.add(write.target(), write.old(), write.bytes());
    if (const int error = writes.size() > 1 ? journal.write() : 0) {
        journal.remove();
        return cannotSave(writes.front().target(), error);
    }
    SaveResult result;
    for (auto write = writes.begin(); write != writes.end() && result.ok(); ++write)
        result = write->commit();
    bool isWhole = true;
    for (PendingWrite &write : writes) {
        if (const QString damage = result.ok() ? QString() : write.takeBack(); !damage.isEmpty()) {
            result = {SaveResult::Status::Failed, result.message + ' ' + damage};
            isWhole = false;
        }
    }
    if (isWhole)
        journal.remove();
    return result;
}

} // namespace

SaveResult saveFile(const QString &path, const QByteArray &bytes, const std::optional<QByteArray> &expected,
                    const FileLock *held)
{
    return saveFiles({{path, bytes, expected}}, held);
}

SaveResult saveFiles(const std::vector<FileChange> &changes, const FileLock *held, const std::stop_token &stop)
{
    QStringList paths;
    std::ranges::transform(changes, std::back_inserter(paths), &FileChange::path);
    if (const Recovery recovery = takeBackCutOffSaves(paths, held); recovery.hasFailed)
        return {SaveResult::Status::Failed, recovery.message};
    const FileLocks locks(paths, held, stop);
    if (stop.stop_requested())
        return {SaveResult::Status::Cancelled};
    if (!locks.busyPath().isEmpty())
        return cannotSave(locks.busyPath(), EBUSY);
    std::list<PendingWrite> writes;
    for (const FileChange &change : changes) {
        if (locks.covers(change.path))
            PendingWrite::removeLeftovers(fileIdentity(change.path));
        if (SaveResult result = writes.emplace_back(change).prepare(changes.size() > 1); !result.ok())
            return result;
    }
    if (stop.stop_requested())
        return {SaveResult::Status::Cancelled};
    writes.remove_if(std::not_fn(&PendingWrite::isNeeded));
    // A write in place can still find the disk full, and a rename hardly.
    writes.sort([](const PendingWrite &a, const PendingWrite &b) { return a.isInPlace() && !b.isInPlace(); });
    return commitAll(writes);
}

bool isReadOnly(const QString &path)
{
    const QByteArray native = QFile::encodeName(path);
    struct stat status = {};
    return ::stat(native.constData(), &status) == 0
           && ((status.st_mode & 0222) == 0 || ::faccessat(AT_FDCWD, native.constData(), W_OK, AT_EACCESS) != 0);
}

} // namespace lsb
