#include "model/base/filewriter.h"

#include "model/base/filereader.h"
#include "model/base/interruption.h"
#include "model/base/paths.h"
#include "model/base/statefolder.h"
#include "model/base/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryFile>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace lsb {

// QSaveFile would change owner and group, split hard links and drop ACLs.

namespace {

/// Returns an errno.
int writeAll(int descriptor, const QByteArray &bytes)
{
    for (qsizetype done = 0; done < bytes.size();) {
        const ssize_t written = ::pwrite(descriptor, bytes.constData() + done, bytes.size() - done, done);
        if (written < 0 && errno != EINTR)
            return errno;
        done += std::max<ssize_t>(written, 0);
    }
    return ::ftruncate(descriptor, bytes.size()) == 0 && ::fsync(descriptor) == 0 ? 0 : errno;
}

/// The extended attributes, which hold ACLs and security labels.
QMap<QByteArray, QByteArray> attributesOf(const QString &path)
{
    constexpr int largestAttribute = 65536;
    const QByteArray native = QFile::encodeName(path);
    QByteArray buffer(largestAttribute, Qt::Uninitialized);
    const auto filled = [&](ssize_t size) { return QByteArray(buffer.constData(), std::max<ssize_t>(size, 0)); };
    QMap<QByteArray, QByteArray> attributes;
    for (const QByteArray &name : filled(::listxattr(native.constData(), buffer.data(), buffer.size())).split('\0')) {
        if (!name.isEmpty())
            attributes[name] = filled(::getxattr(native.constData(), name.constData(), buffer.data(), buffer.size()));
    }
    return attributes;
}

bool carryMetadata(const QString &from, const struct stat &status, const QTemporaryFile &to)
{
    if (::fchown(to.handle(), status.st_uid, status.st_gid) != 0)
        return false;
    const auto wanted = attributesOf(from);
    // The new file may have inherited an ACL from its folder.
    for (const QByteArray &name : attributesOf(to.fileName()).keys()) {
        if (!wanted.contains(name))
            ::fremovexattr(to.handle(), name.constData());
    }
    for (const auto &[name, value] : wanted.asKeyValueRange())
        ::fsetxattr(to.handle(), name.constData(), value.constData(), value.size(), 0);
    struct stat result = {};
    return ::fchmod(to.handle(), status.st_mode & 07777) == 0 && ::fstat(to.handle(), &result) == 0
           && result.st_mode == status.st_mode && attributesOf(to.fileName()) == wanted;
}

SaveResult cannotSave(const QString &path, int error)
{
    return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. %2").arg(path, fileErrorText(error))};
}

QString temporaryPrefix(const QFileInfo &target)
{
    return '.' + target.fileName() + ".lsbedit-";
}

/// Of writers that were killed. The file must be locked, or they might still be at work.
void removeLeftovers(const QString &path)
{
    const QFileInfo target(path);
    QDir folder = target.dir();
    for (const QString &name : folder.entryList({".*.lsbedit-??????"}, QDir::Files | QDir::Hidden)) {
        if (name.startsWith(temporaryPrefix(target)))
            folder.remove(name);
    }
}

/// A new name survives a power cut only once its folder is on disk.
void syncFolderOf(const QString &path)
{
    const int folder =
        ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    ::fsync(folder);
    ::close(folder);
}

class Saver
{
public:
    Saver(const QString &path, const QByteArray &bytes) : m_path(path), m_target(fileIdentity(path)), m_bytes(bytes) {}

    SaveResult save(const std::optional<QByteArray> &expected)
    {
        const FileContent present = readFile(m_target);
        if (present.error == ENOENT)
            return create();
        if (present.error != 0)
            return cannotSave(m_path, present.error);
        m_keepsOlderCopy = wasInterrupted(m_target);
        if (!m_keepsOlderCopy)
            clearInterruption(m_target);
        if (present.bytes == m_bytes)
            return {};
        if (expected && present.bytes != *expected)
            return changedOnDisk();
        m_old = present.bytes;
        struct stat status = {};
        if (::stat(QFile::encodeName(m_target).constData(), &status) != 0)
            return failure(errno);
        if (isReadOnly(m_target))
            return {SaveResult::Status::Failed,
                    Tr::tr("Cannot save %1. The file is read-only: you have no permission to write it.").arg(m_path)};
        if (status.st_nlink == 1) {
            if (const auto result = replace(status))
                return *result;
        }
        return overwrite();
    }

private:
    /// Of a write, for which a limit on the size of files is as good as a full disk.
    SaveResult failure(int error) const { return cannotSave(m_path, error == EFBIG ? ENOSPC : error); }

    QString copyPath() const { return previousVersionPath(m_target) + (m_keepsOlderCopy ? ".later" : ""); }

    SaveResult changedOnDisk() const
    {
        return {SaveResult::Status::ChangedOnDisk,
                Tr::tr("%1 was changed on disk in the meantime, and was not overwritten.").arg(m_path)};
    }

    SaveResult create() const
    {
        QFile file(m_target);
        const bool isDanglingLink = QFileInfo(m_target).isSymLink();
        if (!file.open(isDanglingLink ? QIODevice::WriteOnly : QIODevice::NewOnly))
            return errno == EEXIST ? changedOnDisk() : failure(errno);
        const int error = writeAll(file.handle(), m_bytes);
        if (error != 0)
            file.remove();
        syncFolderOf(m_target);
        return error == 0 ? SaveResult() : failure(error);
    }

    /// Nothing if a new file cannot take the old one's place with all its properties.
    std::optional<SaveResult> replace(const struct stat &status) const
    {
        const QFileInfo target(m_target);
        QTemporaryFile next(target.dir().filePath(temporaryPrefix(target) + "XXXXXX"));
        if (!next.open() || !carryMetadata(m_target, status, next))
            return std::nullopt;
        if (const int error = writeAll(next.handle(), m_bytes))
            return failure(error);
        writePrivateFile(copyPath(), m_old);
        if (readFile(m_target).bytes != m_old)
            return changedOnDisk();
        if (::rename(QFile::encodeName(next.fileName()).constData(), QFile::encodeName(m_target).constData()) != 0)
            return std::nullopt;
        next.setAutoRemove(false);
        syncFolderOf(m_target);
        return SaveResult();
    }

    /// Returns an errno.
    int writeInPlace(const QByteArray &bytes) const
    {
        const int descriptor = ::open(QFile::encodeName(m_target).constData(), O_WRONLY | O_CLOEXEC);
        if (descriptor < 0)
            return errno;
        const int error = writeAll(descriptor, bytes);
        if (::close(descriptor) != 0 && error == 0)
            return errno;
        return error == 0 && readFile(m_target).bytes != bytes ? EIO : error;
    }

    SaveResult overwrite() const
    {
        const QString copy = copyPath();
        if (!writePrivateFile(copy, m_old) || (!m_keepsOlderCopy && !markWriteInPlace(m_target, m_bytes)))
            return {SaveResult::Status::Failed,
                    Tr::tr("Cannot save %1. It has to be written in place, and no safe copy could be made in %2.")
                        .arg(m_path, stateFolder())};
        SaveResult result;
        if (readFile(m_target).bytes != m_old) {
            result = changedOnDisk();
        } else if (const int error = writeInPlace(m_bytes)) {
            result = failure(error);
            if (readFile(m_target).bytes != m_old)
                writeInPlace(m_old);
            if (readFile(m_target).bytes != m_old) {
                result.message += ' ' + Tr::tr("The file may be damaged. Its previous content is in %1.").arg(copy);
                return result;
            }
        }
        if (!m_keepsOlderCopy)
            clearInterruption(m_target);
        return result;
    }

    QString m_path;
    QString m_target;
    QByteArray m_bytes;
    QByteArray m_old;
    /// An earlier save was cut off, so its copy may be the only whole one.
    bool m_keepsOlderCopy = false;
};

} // namespace

SaveResult saveFile(const QString &path, const QByteArray &bytes, const std::optional<QByteArray> &expected,
                    const FileLock *held)
{
    std::optional<FileLock> own;
    const FileLock &lock = held && held->covers(path) ? *held : own.emplace(path);
    if (lock.isBusy())
        return cannotSave(path, EBUSY);
    if (lock.covers(path))
        removeLeftovers(fileIdentity(path));
    return Saver(path, bytes).save(expected);
}

SaveResult saveFiles(const std::vector<FileChange> &changes, const FileLock *held)
{
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        SaveResult result = saveFile(change->path, change->bytes, change->expected, held);
        if (result.ok())
            continue;
        // Half of a new column would break its table.
        for (auto done = changes.begin(); done != change; ++done) {
            if (const SaveResult undone = saveFile(done->path, done->expected, done->bytes, held); !undone.ok())
                result.message += '\n' + undone.message;
        }
        return result;
    }
    return {};
}

bool isReadOnly(const QString &path)
{
    const QByteArray native = QFile::encodeName(path);
    struct stat status = {};
    return ::stat(native.constData(), &status) == 0
           && ((status.st_mode & 0222) == 0 || ::faccessat(AT_FDCWD, native.constData(), W_OK, AT_EACCESS) != 0);
}

} // namespace lsb
