#pragma once

#include "model/base/filereader.h"

#include <QHash>
#include <QStringList>

namespace lsb {

/// Where a configuration is read from: the disk, or what a subclass puts in its place.
class FileSource
{
public:
    enum class Kind { None, File, Folder };

    FileSource() = default;
    Q_DISABLE_COPY_MOVE(FileSource)
    virtual ~FileSource() = default;

    static const FileSource &disk();

    virtual FileContent read(const QString &path) const { return readFile(path); }
    virtual Kind kindOf(const QString &path) const;
    /// The names in a folder, sorted, without the hidden ones.
    virtual QStringList namesIn(const QString &folder) const;
    /// Absolute and with links followed: the same for every way to name the file.
    virtual QString identityOf(const QString &path) const;
};

/// The disk, with unsaved edits in place of some of its files.
class EditedFiles : public FileSource
{
public:
    /// By identity.
    explicit EditedFiles(QHash<QString, QByteArray> contents) : m_contents(std::move(contents)) {}

    FileContent read(const QString &path) const override;

private:
    QHash<QString, QByteArray> m_contents;
};

} // namespace lsb
