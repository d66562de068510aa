#include "model/store/interruption.h"

#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/store/durablewrite.h"
#include "model/store/statefolder.h"

#include <QCryptographicHash>
#include <QFile>

namespace lsb {

namespace {

QString markerPath(const QString &path)
{
    return previousVersionPath(path) + ".writing";
}

QByteArray markerFor(const QByteArray &bytes)
{
    return "2 " + QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex() + '\n';
}

} // namespace

bool markWriteInPlace(const QString &path, const QByteArray &bytes)
{
    return writePrivateFile(markerPath(path), markerFor(bytes));
}

void clearInterruption(const QString &path)
{
    QFile::remove(markerPath(path));
}

QString laterVersionPath(const QString &path)
{
    return previousVersionPath(path) + ".later";
}

bool restoreInPlace(const QString &path, const QByteArray &old)
{
    const bool isOwnCopy = readFile(previousVersionPath(path)).bytes == old;
    if (readFile(path).bytes != old) {
        if (isOwnCopy)
            markWriteInPlace(path, old);
        writeInPlace(path, old);
    }
    const bool isRestored = readFile(path).bytes == old;
    if (isRestored && isOwnCopy)
        clearInterruption(path);
    return isRestored;
}

bool wasInterrupted(const QString &path)
{
    const FileContent marker = readFile(markerPath(path));
    if (marker.error != 0)
        return false;
    const FileContent copy = readFile(previousVersionPath(path));
    const QByteArray present = readFile(path).bytes;
    return copy.error == 0 && present != copy.bytes && markerFor(present) != marker.bytes;
}

QString interruptedSaveNotice(const QString &path)
{
    if (!wasInterrupted(path))
        return {};
    return Tr::tr("A save of %1 was cut off, so the file may be damaged. Its content from before is kept in %2 until "
                  "you restore or delete it.")
        .arg(path, previousVersionPath(path));
}

} // namespace lsb
