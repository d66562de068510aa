#include "model/store/statefolder.h"

#include "model/base/paths.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <unistd.h>

namespace lsb {

QString stateFolder()
{
    // QStandardPaths knows this folder only from Qt 6.7.
    const QString home = qEnvironmentVariable("XDG_STATE_HOME");
    // The specification says to ignore a relative path.
    if (home.startsWith('/'))
        return home + "/lsbedit";
    if (QFileInfo(QDir::homePath()).isWritable())
        return QDir::homePath() + "/.local/state/lsbedit";
    // Service accounts often have no home of their own.
    const QFileInfo spare(QDir::temp().filePath("lsbedit-" + QString::number(::geteuid())));
    QDir().mkdir(spare.filePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return !spare.isSymLink() && spare.ownerId() == ::geteuid() ? spare.filePath()
                                                                : QDir::homePath() + "/.local/state/lsbedit";
}

QString stateName(const QString &path)
{
    return stateNameOfIdentity(fileIdentity(path));
}

QString stateNameOfIdentity(const QString &identity)
{
    return QFileInfo(identity).fileName().left(64) + '-'
           + QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

QString previousVersionPath(const QString &path)
{
    return stateFolder() + "/previous/" + stateName(path);
}

bool makePrivateFolder(const QString &path)
{
    if (QFileInfo::exists(path))
        return true;
    return makePrivateFolder(QFileInfo(path).path())
           && (QDir().mkdir(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner) || QFileInfo(path).isDir());
}

bool writePrivateFile(const QString &path, const QByteArray &bytes)
{
    constexpr auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
    QSaveFile file(path);
    return makePrivateFolder(QFileInfo(path).path())
           && QFile::setPermissions(stateFolder(), ownerOnly | QFile::ExeOwner) && file.open(QIODevice::WriteOnly)
           && file.setPermissions(ownerOnly) && file.write(bytes) == bytes.size() && file.commit();
}

} // namespace lsb
