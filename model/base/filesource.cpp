#include "model/base/filesource.h"

#include "model/base/paths.h"

#include <QDir>

namespace lsb {

const FileSource &FileSource::disk()
{
    static const FileSource source;
    return source;
}

FileSource::Kind FileSource::kindOf(const QString &path) const
{
    const QFileInfo file(path);
    if (!file.exists())
        return Kind::None;
    return file.isDir() ? Kind::Folder : Kind::File;
}

QStringList FileSource::namesIn(const QString &folder) const
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name);
}

QString FileSource::identityOf(const QString &path) const
{
    return fileIdentity(path);
}

FileContent EditedFiles::read(const QString &path) const
{
    const auto edited = m_contents.isEmpty() ? m_contents.end() : m_contents.find(identityOf(path));
    return edited == m_contents.end() ? readFile(path) : FileContent{*edited};
}

} // namespace lsb
