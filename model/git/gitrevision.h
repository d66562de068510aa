#pragma once

#include "model/base/filesource.h"
#include "model/git/objectreader.h"
#include "model/git/repository.h"

#include <QMap>
#include <QSet>

#include <map>
#include <optional>

namespace lsb {

/// The files as they would be with one revision checked out. A path is followed name by name: on the disk outside the
/// work tree, and in the revision's trees inside it. So links, submodules and absolute paths need no cases of their
/// own.
class GitRevision : public FileSource
{
public:
    /// Of the repository that holds the file.
    GitRevision(const QString &file, const QString &revision);
    /// One of many commits that are read in a row. Its line ends stay as they are stored.
    GitRevision(ObjectReader &objects, QString commit);

    /// Why there is no such revision, or empty. Nothing else may be asked then.
    const QString &error() const { return m_error; }
    const Repository &repository() const { return m_repository; }
    /// Where the file lay in the revision, which differs after a move.
    const QString &formerPath() const { return m_formerPath; }

    FileContent read(const QString &path) const override;
    Kind kindOf(const QString &path) const override;
    QStringList namesIn(const QString &folder) const override;
    QString identityOf(const QString &path) const override { return follow(path).path; }

    /// Whether read() had to take it from the disk: it lies outside the repository, or git could not give it.
    bool isFromDisk(const QString &path) const { return m_fromDisk.contains(path); }

private:
    struct Node {
        enum class Type { Absent, OnDisk, File, Link, Folder };

        Type type = Type::Absent;
        QString path = {};
        Repository repository = {};
        QString object = {};
        /// From the top of that repository, where its attributes are looked up.
        QString inRepository = {};
    };
    using Children = QMap<QString, Node>;

    bool open(const QString &file, const QString &revision);
    QString pathBeforeMove(const QString &file) const;
    Node follow(const QString &path) const;
    Node childOf(const Node &folder, const QString &name) const;
    /// Nothing if git cannot list them.
    const std::optional<Children> &childrenOf(const Node &folder) const;
    std::optional<FileContent> checkedOut(const Node &file) const;
    std::optional<QByteArray> stored(const Node &node, const QString &type) const;

    Repository m_repository;
    ObjectReader *m_objects = nullptr;
    QString m_commit;
    QString m_error;
    QString m_formerPath;
    mutable std::map<QString, std::optional<Children>> m_folders;
    mutable QMap<QString, FileContent> m_contents;
    mutable QSet<QString> m_fromDisk;
};

} // namespace lsb
