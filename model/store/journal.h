#pragma once

#include "model/store/filelock.h"

#include <QDateTime>

#include <optional>
#include <vector>

namespace lsb {

struct Recovery {
    /// What was taken back, or why that cannot be done. Empty if there was nothing to take back.
    QString message;
    bool hasFailed = false;
    /// A save was under way or cut off, so what was read before may be out of date.
    bool hasWaited = false;
};

/// Names the files of a save over several, with the hashes of their old and new content. While they are changed, each
/// has the journal beside it, where every user and host finds it, or else in the state folder. It counts only as long
/// as all of these are there.
class Journal
{
public:
    static constexpr int formatVersion = 1;

    /// `old` is nothing for a file that is to be made.
    void add(const QString &target, const std::optional<QByteArray> &old, const QByteArray &bytes);
    /// Returns an errno.
    int write();
    void remove() const;

    enum class Action { Look, TakeBack };

    /// Of the file's journal, if it has one. `open` has the identities of the files that the caller works on.
    static Recovery recover(const QString &target, const QStringList &open, Action action, const FileLock *held);

private:
    struct File {
        QString path;
        /// Empty for a file that did not exist.
        QString oldHash;
        QString newHash;
        bool isInStateFolder = false;

        QString journalPath() const;
        /// Nothing if no copy has the old content.
        std::optional<QByteArray> oldContent() const;
        /// Whether this user's copy with the old content was made at about that time.
        bool wasCopiedAt(const QDateTime &time) const;
        bool isOld() const;
        bool isNew() const;
    };

    QByteArray toJson(const File &owner) const;
    QStringList paths() const;
    bool isHalfDone() const;
    bool isOwn(const QString &ownPath, const QStringList &open) const;
    bool canGoBack() const;
    bool goBack() const;

    std::vector<File> m_files;
    bool m_isWritten = false;
};

/// Waits for a save over several of these files that is under way, and tells of one that was cut off halfway. It writes
/// nothing, and never fails.
Recovery lookForCutOffSaves(const QStringList &paths, const FileLock *held = nullptr);
/// Waits likewise, and takes back a save that was cut off, if it was this user's. A
/// caller that has locked one of them itself must pass its lock.
Recovery takeBackCutOffSaves(const QStringList &paths, const FileLock *held = nullptr);

} // namespace lsb
