#include "model/base/filereader.h"

#include "model/base/tr.h"

#include <QFile>

#include <sys/stat.h>

namespace lsb {

FileContent readFile(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {{}, errno};
    if (!S_ISREG(status.st_mode))
        return {{}, S_ISDIR(status.st_mode) ? EISDIR : ENODEV};
    if (status.st_size > largestInput)
        return {{}, EFBIG};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {{}, errno};
    // Some files under /proc claim to be empty and never end.
    QByteArray bytes = status.st_size == 0 ? QByteArray() : file.readAll();
    if (file.error() != QFileDevice::NoError)
        return {{}, EIO};

    return {bytes, bytes.size() > largestInput ? EFBIG : 0};
}

QString fileStamp(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return "none";
    return QString("%1 %2 %3.%4")
        .arg(status.st_ino)
        .arg(status.st_size)
        .arg(status.st_ctim.tv_sec)
        .arg(status.st_ctim.tv_nsec);
}

QString fileErrorText(int error)
{
    switch (error) {
    case ENOENT: return Tr::tr("The file or its folder does not exist.");
    case EACCES:
    case EPERM: return Tr::tr("Permission denied.");
    case EROFS: return Tr::tr("The file system is read-only.");
    case EISDIR: return Tr::tr("It is a folder.");
    case ENODEV: return Tr::tr("It is a device or a pipe, not a file.");
    case ENOSPC:
    case EDQUOT: return Tr::tr("The disk is full, or your quota is used up.");
    case EFBIG: return Tr::tr("The size is over the limit of %1 MiB, each inclusion counted.").arg(largestInput >> 20);
    default: return Tr::tr("The system reports: %1.").arg(qt_error_string(error));
    }
}

} // namespace lsb
