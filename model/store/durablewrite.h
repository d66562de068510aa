#pragma once

#include <QString>

namespace lsb {

// Writes that are on the disk when they return. Each number is an errno.

/// Makes these bytes the whole content.
int writeAll(int descriptor, const QByteArray &bytes);

/// The same through the file's own inode, and read back.
int writeInPlace(const QString &path, const QByteArray &bytes);

/// A new name survives a power cut only once its folder is on disk.
void syncFolderOf(const QString &path);

} // namespace lsb
