#pragma once

#include <QString>

namespace lsb {

// A write in place can be cut off. Before it begins, a marker goes beside the file's previous version. It holds its
// format's version and the SHA-256 of what is being written. An empty one is of version 1.

bool markWriteInPlace(const QString &path, const QByteArray &bytes);
void clearInterruption(const QString &path);
/// Where a save keeps its copy while an older one must stay.
QString laterVersionPath(const QString &path);

/// Gives the file this content again, under a marker, and returns whether it has it now.
bool restoreInPlace(const QString &path, const QByteArray &old);

/// Whether a marker and its copy are left, and the file holds neither what it held nor what it was to get.
bool wasInterrupted(const QString &path);
/// Says where the old content is if that is so. Otherwise empty.
QString interruptedSaveNotice(const QString &path);

} // namespace lsb
