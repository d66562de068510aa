#include "model/base/journal.h"

#include "model/base/durablewrite.h"
#include "model/base/filereader.h"
#include "model/base/interruption.h"
#include "model/base/paths.h"
#include "model/base/pendingwrite.h"
#include "model/base/statefolder.h"
#include "model/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cerrno>

namespace lsb {

namespace {

QString hashOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Empty for a file that is not there.
QString hashOnDisk(const QString &path)
{
    const FileContent content = readFile(path);
    return content.error == ENOENT ? QString() : hashOf(content.bytes);
}

Recovery failure(const QString &message)
{
    return {message, true};
}

} // namespace

QString Journal::File::journalPath() const
{
    const QFileInfo file(path);
    return isInStateFolder ? previousVersionPath(path) + ".journal"
                           : file.dir().filePath('.' + file.fileName() + ".lsbedit-journal");
}

std::optional<QByteArray> Journal::File::oldContent() const
{
    for (const QString &copy : {previousVersionPath(path), laterVersionPath(path)}) {
        if (const FileContent content = readFile(copy); content.error == 0 && hashOf(content.bytes) == oldHash)
            return content.bytes;
    }
    return std::nullopt;
}

void Journal::add(const QString &target, const std::optional<QByteArray> &old, const QByteArray &bytes)
{
    m_files.push_back(
        {target, old ? hashOf(*old) : QString(), hashOf(bytes), !QFileInfo(QFileInfo(target).path()).isWritable()});
}

/// With relative paths, so that a copy of the whole tree speaks of itself.
QByteArray Journal::toJson(const File &owner) const
{
    QJsonArray files;
    for (const File &file : m_files)
        files << QJsonObject{{"path", QFileInfo(owner.path).dir().relativeFilePath(file.path)},
                             {"old", file.oldHash},
                             {"new", file.newHash},
                             {"private", file.isInStateFolder}};
    return QJsonDocument(QJsonObject{{"version", formatVersion}, {"files", files}}).toJson();
}

int Journal::write()
{
    m_isWritten = true;
    for (const File &owner : m_files) {
        QFile file(owner.journalPath());
        file.remove();
        if (!file.open(QIODevice::NewOnly))
            return errno == 0 ? EIO : errno;
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::ReadOther);
        if (const int error = writeAll(file.handle(), toJson(owner)))
            return error;
        syncFolderOf(file.fileName());
    }
    return 0;
}

void Journal::remove() const
{
    for (const File &file : m_isWritten ? m_files : std::vector<File>())
        QFile::remove(file.journalPath());
}

Recovery Journal::takeBack(const QString &ownPath) const
{
    const auto isOld = [](const File &file) { return hashOnDisk(file.path) == file.oldHash; };
    const auto isNew = [](const File &file) { return hashOnDisk(file.path) == file.newHash; };
    const auto lacksJournal = [](const File &file) {
        return readFile(file.journalPath()).error == ENOENT && (!file.isInStateFolder || file.oldContent());
    };
    if (std::ranges::any_of(m_files, lacksJournal) || std::ranges::all_of(m_files, isOld)
        || std::ranges::all_of(m_files, isNew)) {
        remove();
        return {};
    }
    QStringList paths;
    std::ranges::transform(m_files, std::back_inserter(paths), &File::path);
    const auto canGoBack = [&](const File &file) {
        return isOld(file)
               || ((isNew(file) || wasInterrupted(file.path)) && (file.oldHash.isEmpty() || file.oldContent()));
    };
    const auto goesBack = [&](const File &file) {
        return isOld(file)
               || (file.oldHash.isEmpty() ? QFile::remove(file.path) : restoreInPlace(file.path, *file.oldContent()));
    };
    if (!std::ranges::all_of(m_files, canGoBack) || !std::ranges::all_of(m_files, goesBack))
        return failure(Tr::tr("A save of %1 was cut off halfway, and cannot be taken back from here. Whoever began it "
                              "can do so by opening the file. Or check these files, and delete %2.")
                           .arg(paths.join(", "), ownPath));
    std::ranges::for_each(paths, PendingWrite::removeLeftovers);
    remove();
    return {Tr::tr("A save of %1 was cut off halfway, and has been taken back.").arg(paths.join(", "))};
}

Recovery Journal::recover(const QString &target, const FileLock *held)
{
    File own{target};
    own.isInStateFolder = !QFileInfo::exists(own.journalPath());
    if (!QFileInfo::exists(own.journalPath()))
        return {};
    // Its writer holds this lock until it has removed the journal.
    if (!FileLocks({target}, held).busyPath().isEmpty())
        return failure(Tr::tr("Cannot read %1. %2").arg(target, fileErrorText(EBUSY)));
    const FileContent content = readFile(own.journalPath());
    const QJsonObject stored = QJsonDocument::fromJson(content.bytes).object();
    if (content.error != 0 && content.error != ENOENT)
        return failure(Tr::tr("Cannot read %1. %2").arg(own.journalPath(), fileErrorText(content.error)));
    if (stored["version"].toInt() > formatVersion)
        return failure(
            Tr::tr("%1 was left by a later release of lsbedit. Open the file with that.").arg(own.journalPath()));
    Journal journal;
    journal.m_isWritten = true;
    QStringList paths{target};
    for (const QJsonValue file : stored["files"].toArray()) {
        paths << QDir::cleanPath(QFileInfo(target).dir().filePath(file["path"].toString()));
        journal.m_files.push_back(
            {paths.last(), file["old"].toString(), file["new"].toString(), file["private"].toBool()});
    }
    const FileLocks locks(paths, held);
    if (!locks.busyPath().isEmpty())
        return failure(Tr::tr("Cannot read %1. %2").arg(locks.busyPath(), fileErrorText(EBUSY)));
    // One that is not whole was cut off before any file changed.
    if (journal.m_files.empty() && readFile(own.journalPath()).bytes == content.bytes)
        QFile::remove(own.journalPath());
    Recovery recovery = journal.takeBack(own.journalPath());
    recovery.hasWaited = true;
    return recovery;
}

Recovery takeBackCutOffSaves(const QStringList &paths, const FileLock *held)
{
    Recovery all;
    for (const QString &path : paths) {
        Recovery recovery = path.isEmpty() || path == "-" ? Recovery() : Journal::recover(fileIdentity(path), held);
        if (recovery.hasFailed)
            return recovery;
        all.message = (all.message + ' ' + recovery.message).trimmed();
        all.hasWaited |= recovery.hasWaited;
    }
    return all;
}

} // namespace lsb
