#pragma once

#include "model/store/filelock.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace lsb {

struct SaveResult {
    enum class Status { Saved, ChangedOnDisk, Failed, Cancelled };

    Status status = Status::Saved;
    /// Names the file and the cause and, if the file may be damaged, where its content is.
    QString message = {};
    /// The file that was changed on disk.
    QString changedPath = {};

    bool ok() const { return status == Status::Saved; }
};

/// Writes a file and keeps its symlink, hard links, owner, group, mode and ACL. At every moment either the
/// file or its previous version in the state folder is whole. A file that holds these bytes is left alone.
/// With `expected`, nothing is written unless the file still holds exactly that. Other writers are locked out from that
/// comparison to the end of the write; a caller that has locked the file itself must pass its lock.
SaveResult saveFile(const QString &path, const QByteArray &bytes, const std::optional<QByteArray> &expected,
                    const FileLock *held = nullptr);
struct FileChange {
    QString path;
    QByteArray bytes;
    /// What the file must still hold, if anything.
    std::optional<QByteArray> expected;
};

/// Saves all or none. No file changes until all are locked and their new content is on the disk beside them. After a
/// failure the changed ones get their old content back, and after a kill the next reader sees to that. A request
/// to stop is heeded until the first file changes.
SaveResult saveFiles(const std::vector<FileChange> &changes, const FileLock *held = nullptr,
                     const std::stop_token &stop = {});

/// Like vi, this counts a file without any write permission as read-only even for root.
bool isReadOnly(const QString &path);

} // namespace lsb
