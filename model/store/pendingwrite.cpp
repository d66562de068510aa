#include "model/store/pendingwrite.h"

#include "model/base/filereader.h"
#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/store/durablewrite.h"
#include "model/store/interruption.h"
#include "model/store/statefolder.h"

#include <QDir>
#include <QMap>

#include <cerrno>
#include <cstdio>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace lsb {

namespace {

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

QString temporaryPrefix(const QFileInfo &target)
{
    return '.' + target.fileName() + ".lsbedit-";
}

} // namespace

SaveResult cannotSave(const QString &path, int error)
{
    return {SaveResult::Status::Failed, Tr::tr("Cannot save %1. %2").arg(path, fileErrorText(error))};
}

void PendingWrite::removeLeftovers(const QString &path)
{
    const QFileInfo target(path);
    QDir folder = target.dir();
    for (const QString &name : folder.entryList({".*.lsbedit-??????"}, QDir::Files | QDir::Hidden)) {
        if (name.startsWith(temporaryPrefix(target)))
            folder.remove(name);
    }
}

PendingWrite::PendingWrite(const FileChange &change) : m_change(change), m_target(fileIdentity(change.path)) {}

/// Of a write, for which a limit on the size of files is as good as a full disk.
SaveResult PendingWrite::failure(int error) const
{
    return cannotSave(m_change.path, error == EFBIG ? ENOSPC : error);
}

SaveResult PendingWrite::changedOnDisk() const
{
    return {SaveResult::Status::ChangedOnDisk,
            Tr::tr("%1 was changed on disk in the meantime, and was not overwritten.").arg(m_change.path),
            m_change.path};
}

SaveResult PendingWrite::noSafeCopy() const
{
    return {SaveResult::Status::Failed,
            Tr::tr("Cannot save %1. It needs a safe copy first, and none could be made in %2.")
                .arg(m_change.path, stateFolder())};
}

QString PendingWrite::copyPath() const
{
    return m_keepsOlderCopy ? laterVersionPath(m_target) : previousVersionPath(m_target);
}

SaveResult PendingWrite::prepare(bool needsCopy)
{
    const FileContent present = readFile(m_target);
    if (present.error == ENOENT && !QFileInfo::exists(m_target))
        return {};
    if (present.error != 0)
        return cannotSave(m_change.path, present.error);
    m_old = present.bytes;
    m_keepsOlderCopy = wasInterrupted(m_target);
    if (!m_keepsOlderCopy)
        clearInterruption(m_target);
    if (!isNeeded())
        return {};
    if (m_change.expected && m_old != m_change.expected)
        return changedOnDisk();
    if (isReadOnly(m_target))
        return {
            SaveResult::Status::Failed,
            Tr::tr("Cannot save %1. The file is read-only: you have no permission to write it.").arg(m_change.path)};
    if (const int error = stage())
        return failure(error);
    m_hasCopy = writePrivateFile(copyPath(), *m_old);
    return m_hasCopy || !needsCopy ? SaveResult() : noSafeCopy();
}

/// Returns an errno.
int PendingWrite::stage()
{
    struct stat status = {};
    if (::stat(QFile::encodeName(m_target).constData(), &status) != 0)
        return errno;
    const QFileInfo target(m_target);
    auto next = std::make_unique<QTemporaryFile>(target.dir().filePath(temporaryPrefix(target) + "XXXXXX"));
    if (status.st_nlink != 1 || !next->open() || next->fileName().isEmpty() || !carryMetadata(m_target, status, *next))
        return 0;
    // Others must go on waiting once it has the file's name, until all files have theirs.
    ::flock(next->handle(), LOCK_EX | LOCK_NB);
    m_next = std::move(next);
    return writeAll(m_next->handle(), m_change.bytes);
}

SaveResult PendingWrite::commit()
{
    if (!m_old)
        return create();
    if (const FileContent present = readFile(m_target); present.bytes != *m_old)
        return present.error == 0 ? changedOnDisk() : cannotSave(m_change.path, present.error);
    if (!m_next
        || ::rename(QFile::encodeName(m_next->fileName()).constData(), QFile::encodeName(m_target).constData()) != 0)
        return overwrite();
    m_isTouched = true;
    m_next->setAutoRemove(false);
    syncFolderOf(m_target);
    return {};
}

SaveResult PendingWrite::create()
{
    QFile file(m_target);
    if (!file.open(QFileInfo(m_target).isSymLink() ? QIODevice::WriteOnly : QIODevice::NewOnly))
        return errno == EEXIST ? changedOnDisk() : failure(errno);
    m_isTouched = true;
    const int error = writeAll(file.handle(), m_change.bytes);
    syncFolderOf(m_target);
    return error == 0 ? SaveResult() : failure(error);
}

SaveResult PendingWrite::overwrite()
{
    if (!m_hasCopy || (!m_keepsOlderCopy && !markWriteInPlace(m_target, m_change.bytes)))
        return noSafeCopy();
    m_isTouched = true;
    if (const int error = writeInPlace(m_target, m_change.bytes))
        return failure(error);
    if (!m_keepsOlderCopy)
        clearInterruption(m_target);
    return {};
}

QString PendingWrite::takeBack()
{
    if (!m_isTouched)
        return {};
    if (!m_old)
        return QFile::remove(m_target) ? QString()
                                       : Tr::tr("%1 was made, and could not be removed again.").arg(m_change.path);
    if (restoreInPlace(m_target, *m_old))
        return {};
    return Tr::tr("%1 may be damaged. Its previous content is in %2.").arg(m_change.path, copyPath());
}

} // namespace lsb
