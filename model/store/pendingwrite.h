#pragma once

#include "model/store/filewriter.h"

#include <QTemporaryFile>

#include <memory>

namespace lsb {

/// The save of one file, in steps, so that several can be prepared before any is changed. The file must be locked.
/// QSaveFile would change owner and group, split hard links and drop ACLs.
class PendingWrite
{
public:
    explicit PendingWrite(const FileChange &change);

    /// Does all that can be done without a change to the file. With `needsCopy`, that includes a copy of it.
    SaveResult prepare(bool needsCopy);

    /// False for a file that holds these bytes already.
    bool isNeeded() const { return m_old != m_change.bytes; }
    bool isInPlace() const { return !m_next; }
    const QString &target() const { return m_target; }
    const QByteArray &bytes() const { return m_change.bytes; }
    /// Nothing for a file that is to be made.
    const std::optional<QByteArray> &old() const { return m_old; }

    SaveResult commit();
    /// Puts the old content back after commit(), whether or not that has worked. Returns what is left damaged, or
    /// empty.
    QString takeBack();

    /// Of writers that were killed. The file must be locked, or they might still be at work.
    static void removeLeftovers(const QString &path);

private:
    SaveResult failure(int error) const;
    SaveResult changedOnDisk() const;
    SaveResult noSafeCopy() const;
    QString copyPath() const;
    int stage();
    SaveResult create();
    SaveResult overwrite();

    const FileChange &m_change;
    QString m_target;
    std::optional<QByteArray> m_old;
    /// The new content beside the file. Null if it cannot take the file's place with all its properties.
    std::unique_ptr<QTemporaryFile> m_next;
    /// An earlier save was cut off, so its copy may be the only whole one.
    bool m_keepsOlderCopy = false;
    bool m_hasCopy = false;
    bool m_isTouched = false;
};

SaveResult cannotSave(const QString &path, int error);

} // namespace lsb
