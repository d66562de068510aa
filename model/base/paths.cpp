#include "model/base/paths.h"

#include <QDir>
#include <QFileInfo>

namespace lsb {

QString fileIdentity(const QString &path)
{
    const QFileInfo info(path);
    const QString canonical = info.canonicalFilePath();
    return canonical.isEmpty() ? info.absoluteFilePath() : canonical;
}

QString mappedPath(const QString &path, const std::vector<PathMapping> &mappings)
{
    QString result = path;
    qsizetype longest = -1;
    for (const PathMapping &mapping : mappings) {
        const QString from = mapping.from.endsWith('/') ? mapping.from.chopped(1) : mapping.from;
        if (from.size() >= longest && (path == from || path.startsWith(from + '/'))) {
            longest = from.size();
            result = QDir::cleanPath(QFileInfo(mapping.to).absoluteFilePath() + path.mid(from.size()));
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
