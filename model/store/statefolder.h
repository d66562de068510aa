#pragma once

#include <QByteArray>
#include <QString>

namespace lsb {

/// The user's private folder for drafts and previous versions: $XDG_STATE_HOME/lsbedit.
QString stateFolder();
/// A name in the state folder that is the same for every way to name the file.
QString stateName(const QString &path);
/// For a caller that has the fileIdentity() of the path. It asks no disk.
QString stateNameOfIdentity(const QString &identity);
/// Where the content from before the last save of this file is kept, as a plain copy.
QString previousVersionPath(const QString &path);
/// Makes it, and each missing folder above it, for the user alone.
bool makePrivateFolder(const QString &path);

/// Writes atomically, readable by the user alone, and creates the folders.
bool writePrivateFile(const QString &path, const QByteArray &bytes);

} // namespace lsb
