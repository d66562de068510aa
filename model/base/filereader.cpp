#include "model/base/filereader.h"

#include "model/base/tr.h"

#include <QFile>

#include <array>
#include <cstdio>
#include <sys/stat.h>

namespace lsb {

FileContent readFile(const QString &path, qint64 most)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {{}, errno == ENOENT && path.contains(QChar::ReplacementCharacter) ? EILSEQ : errno};
    if (!S_ISREG(status.st_mode))
        return {{}, S_ISDIR(status.st_mode) ? EISDIR : ENODEV};
    if (status.st_size > most)
        return {{}, EFBIG};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {{}, errno};
    // Some files under /proc claim to be empty and never end.
    QByteArray bytes = status.st_size == 0 ? QByteArray() : file.readAll();
    if (file.error() != QFileDevice::NoError)
        return {{}, EIO};

    return {bytes, bytes.size() > most ? EFBIG : 0};
}

FileContent readInput(const QString &path, qint64 most)
{
    struct stat status = {};
    const bool isPipe = ::stat(QFile::encodeName(path).constData(), &status) == 0 && S_ISFIFO(status.st_mode);
    if (path != "-" && !isPipe)
        return readFile(path, most);
    // QFile would take a pause of the writer for the end.
    std::FILE *stream = path == "-" ? stdin : std::fopen(QFile::encodeName(path).constData(), "rb");
    if (!stream)
        return {{}, errno};
    FileContent content;
    std::array<char, 65536> chunk{};
    while (!std::feof(stream) && content.error == 0) {
        content.bytes.append(chunk.data(), qsizetype(std::fread(chunk.data(), 1, chunk.size(), stream)));
        if (std::ferror(stream))
            content.error = errno;
        else if (content.bytes.size() > most)
            content.error = EFBIG;
    }
    if (stream != stdin)
        std::fclose(stream);
    return content;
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
    case EILSEQ: return Tr::tr("Its name, or that of a folder above it, is not UTF-8. Rename it.");
    case EBUSY: return Tr::tr("Another program has locked it. Try again in a moment.");
    case EISDIR: return Tr::tr("It is a folder.");
    case ENODEV: return Tr::tr("It is a device or a pipe, not a file.");
    case ENOSPC:
    case EDQUOT: return Tr::tr("The disk is full, or your quota is used up.");
    case EFBIG: return Tr::tr("The size is over the limit of %1 MiB, each inclusion counted.").arg(largestInput >> 20);
    default: return Tr::tr("The system reports: %1.").arg(qt_error_string(error));
    }
}

} // namespace lsb
