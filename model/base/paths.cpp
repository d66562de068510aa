#include "model/base/paths.h"

#include <QDir>
#include <QFileInfo>

namespace lsb {

QString tidiedPath(const QString &path)
{
    const QString up = "/../";
    const qsizetype lastUp = (path + '/').lastIndexOf(up);
    if (lastUp < 0)
        return QDir::cleanPath(path);
    const QString folder = path.left(lastUp + up.size() - 1);
    const QString real = QFileInfo(folder).canonicalFilePath();
    if (real.isEmpty())
        return path;
    const bool crossesLink = real != QFileInfo(QDir::cleanPath(folder)).canonicalFilePath();
    return QDir::cleanPath(crossesLink ? real + path.mid(folder.size()) : path);
}

QString absolutePath(const QString &path)
{
    return tidiedPath(QDir::current().filePath(path));
}

QString fileIdentity(const QString &path)
{
    if (path.isEmpty())
        return path;
    const QString canonical = QFileInfo(path).canonicalFilePath();
    return canonical.isEmpty() ? absolutePath(path) : canonical;
}

bool liesIn(const QString &path, const QString &folder)
{
    return !folder.isEmpty() && path.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

QString mappedPath(const QString &path, const std::vector<PathMapping> &mappings)
{
    QString result = path;
    qsizetype longest = -1;
    for (const PathMapping &mapping : mappings) {
        const QString from = mapping.from.endsWith('/') ? mapping.from.chopped(1) : mapping.from;
        if (from.size() >= longest && (path == from || path.startsWith(from + '/'))) {
            longest = from.size();
            result = absolutePath(mapping.to + path.mid(from.size()));
        }
    }
    return result;
}

PathMapping mappingBetween(const QString &written, const QString &found)
{
    QStringList from = written.split('/');
    QStringList to = found.split('/');
    while (from.size() > 2 && to.size() > 2 && from.last() == to.last()) {
        from.removeLast();
        to.removeLast();
    }
    return {from.join('/'), to.join('/')};
}

} // namespace lsb
