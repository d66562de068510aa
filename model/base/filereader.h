#pragma once

#include <QByteArray>
#include <QString>

#include <cerrno>

namespace lsb {

/// For a file together with all that it includes.
constexpr qint64 largestInput = 32LL * 1024 * 1024;

struct FileContent {
    QByteArray bytes;
    /// An errno. EFBIG is a file over largestInput, and ENODEV a device, pipe or socket. EILSEQ is a path that is not
    /// UTF-8.
    int error = 0;
};

/// Reads a regular file. Never blocks on a pipe or a device.
FileContent readFile(const QString &path, qint64 most = largestInput);
/// For a file that the user has named to a command: also a pipe, or a dash for standard input, read to its end.
FileContent readInput(const QString &path, qint64 most = largestInput);

/// Changes whenever the file's content or rights may have.
QString fileStamp(const QString &path);
/// The cause as a sentence.
QString fileErrorText(int error);

} // namespace lsb
