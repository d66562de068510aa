#include "model/store/journal.h"

#include "model/base/filereader.h"
#include "model/base/paths.h"
#include "model/base/tr.h"
#include "model/store/durablewrite.h"
#include "model/store/interruption.h"
#include "model/store/pendingwrite.h"
#include "model/store/statefolder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cerrno>
#include <unistd.h>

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

bool Journal::File::wasCopiedAt(const QDateTime &time) const
{
    // The state folder and the file may lie on servers whose clocks differ.
    constexpr qint64 mostSeconds = 600;
    return std::ranges::any_of(std::array{previousVersionPath(path), laterVersionPath(path)}, [&](const QString &copy) {
        return !oldHash.isEmpty() && hashOnDisk(copy) == oldHash
               && std::abs(QFileInfo(copy).lastModified().secsTo(time)) <= mostSeconds;
    });
}

bool Journal::File::isOld() const
{
    return hashOnDisk(path) == oldHash;
}

bool Journal::File::isNew() const
{
    return hashOnDisk(path) == newHash;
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

QStringList Journal::paths() const
{
    QStringList all;
    std::ranges::transform(m_files, std::back_inserter(all), &File::path);
    return all;
}

bool Journal::isHalfDone() const
{
    const auto lacksJournal = [](const File &file) {
        return readFile(file.journalPath()).error == ENOENT && (!file.isInStateFolder || file.oldContent());
    };
    return std::ranges::none_of(m_files, lacksJournal) && !std::ranges::all_of(m_files, &File::isOld)
           && !std::ranges::all_of(m_files, &File::isNew);
}

/// Anybody can leave a journal, or commit one. This user's own comes with copies of the same time in the state folder.
/// A file that the save has made has no copy, so it must be one of the open ones.
bool Journal::isOwn(const QString &ownPath, const QStringList &open) const
{
    const QFileInfo journal(ownPath);
    const auto wasCopied = [time = journal.lastModified()](const File &file) { return file.wasCopiedAt(time); };
    const auto isVouchedFor = [&](const File &file) {
        return file.isOld() || (file.oldHash.isEmpty() ? open.contains(file.path) : wasCopied(file));
    };
    return journal.ownerId() == ::geteuid() && std::ranges::any_of(m_files, wasCopied)
           && std::ranges::all_of(m_files, isVouchedFor);
}

bool Journal::canGoBack() const
{
    return std::ranges::all_of(
        m_files, [](const File &file) { return file.isOld() || file.isNew() || wasInterrupted(file.path); });
}

bool Journal::goBack() const
{
    return std::ranges::all_of(m_files, [](const File &file) {
        if (file.isOld())
            return true;
        return file.oldHash.isEmpty() ? QFile::remove(file.path) : restoreInPlace(file.path, *file.oldContent());
    });
}

Recovery Journal::recover(const QString &target, const QStringList &open, Action action, const FileLock *held)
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
    for (const QJsonValue file : stored["files"].toArray())
        journal.m_files.push_back({QDir::cleanPath(QFileInfo(target).dir().filePath(file["path"].toString())),
                                   file["old"].toString(), file["new"].toString(), file["private"].toBool()});
    const bool isOwn = journal.isOwn(own.journalPath(), open);
    const FileLocks locks(isOwn ? journal.paths() << target : QStringList{target}, held);
    if (!locks.busyPath().isEmpty())
        return failure(Tr::tr("Cannot read %1. %2").arg(locks.busyPath(), fileErrorText(EBUSY)));
    if (!journal.isHalfDone()) {
        // One that is not whole was cut off before any file changed.
        if (action == Action::TakeBack && readFile(own.journalPath()).bytes == content.bytes) {
            QFile::remove(own.journalPath());
            if (isOwn)
                journal.remove();
        }
        return {.hasWaited = true};
    }
    const QString names = journal.paths().join(", ");
    const bool isPossible = isOwn && journal.canGoBack();
    if (isPossible && action == Action::Look)
        return {Tr::tr("A save of %1 was cut off halfway, so these files may not fit together. The next edit takes it "
                       "back, and so does: lsbedit %2")
                    .arg(names, open.front()),
                false, true};
    if (!isPossible || !journal.goBack())
        return failure(Tr::tr("A save of %1 was cut off halfway, and cannot be taken back from here. Whoever began it "
                              "can do so by opening the file. Or check these files, and delete %2.")
                           .arg(names, own.journalPath()));
    std::ranges::for_each(journal.paths(), PendingWrite::removeLeftovers);
    journal.remove();
    return {Tr::tr("A save of %1 was cut off halfway, and has been taken back.").arg(names), false, true};
}

namespace {

Recovery recoverAll(const QStringList &paths, Journal::Action action, const FileLock *held)
{
    QStringList open;
    for (const QString &path : paths) {
        if (!path.isEmpty() && path != "-")
            open << fileIdentity(path);
    }
    Recovery all;
    for (const QString &path : open) {
        Recovery recovery = Journal::recover(path, open, action, held);
        // Each file of the save has the same journal, which a look leaves where it is.
        if (recovery.hasFailed || (action == Journal::Action::Look && !recovery.message.isEmpty()))
            return recovery;
        all.message = (all.message + ' ' + recovery.message).trimmed();
        all.hasWaited |= recovery.hasWaited;
    }
    return all;
}

} // namespace

Recovery lookForCutOffSaves(const QStringList &paths, const FileLock *held)
{
    Recovery found = recoverAll(paths, Journal::Action::Look, held);
    found.hasFailed = false;
    return found;
}

Recovery takeBackCutOffSaves(const QStringList &paths, const FileLock *held)
{
    return recoverAll(paths, Journal::Action::TakeBack, held);
}

} // namespace lsb
