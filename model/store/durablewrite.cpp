#include "model/store/durablewrite.h"

#include "model/base/filereader.h"

#include <QFileInfo>

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace lsb {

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

int writeInPlace(const QString &path, const QByteArray &bytes)
{
    const int descriptor = ::open(QFile::encodeName(path).constData(), O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    const int error = writeAll(descriptor, bytes);
    if (::close(descriptor) != 0 && error == 0)
        return errno;
    return error == 0 && readFile(path).bytes != bytes ? EIO : error;
}

void syncFolderOf(const QString &path)
{
    const int folder =
        ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    ::fsync(folder);
    ::close(folder);
}

} // namespace lsb
