#pragma once

#include "model/base/filereader.h"

#include <QHash>
#include <QSet>
#include <QStringList>

namespace lsb {

/// The files of a git repository at one revision. It calls only plumbing that reads, and no shell.
class GitRevision
{
public:
    /// Of the repository that holds the file.
    GitRevision(const QString &file, const QString &revision);

    /// Why there is no such revision, or empty. Nothing else may be asked then.
    const QString &error() const { return m_error; }
    /// What git does not track, or what lies outside the repository, comes from the disk. The first file never does.
    FileContent read(const QString &path);
    /// Whether read() took it from the revision.
    bool holds(const QString &path) const { return m_held.contains(path); }

private:
    struct Answer {
        bool isFine;
        QByteArray output;
    };

    Answer git(const QStringList &arguments, const QByteArray &input = {});
    FileContent lookUp(const QString &path);

    QString m_file;
    QString m_folder;
    QByteArray m_commit;
    QString m_error;
    QString m_complaint;
    QHash<QString, FileContent> m_contents;
    QSet<QString> m_held;
};

} // namespace lsb
