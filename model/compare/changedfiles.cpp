#include "model/compare/changedfiles.h"

#include <QDir>
#include <QFileInfo>

namespace lsb {

int counterpartOf(const Structure &own, int file, const Structure &other)
{
    if (file == 0)
        return 0;
    const auto fromRoot = [](const Structure &version, int index) {
        return QFileInfo(version.path(0))
            .absoluteDir()
            .relativeFilePath(QFileInfo(version.path(index)).absoluteFilePath());
    };
    if (const int same = other.sources.indexOf(own.sources.files[file].identity); same > 0)
        return same;
    const QString path = fromRoot(own, file);
    for (int index = 1; index < other.fileCount(); ++index) {
        if (fromRoot(other, index) == path)
            return index;
    }
    return -1;
}

const Cluster::File *counterpartOf(const Cluster::File &file, const Cluster &other)
{
    const auto isCounterpart = [&](const Cluster::File &each) {
        return each.name == file.name && each.isIncluded == file.isIncluded && !each.identity.isEmpty()
               && (!file.isIncluded || QFileInfo(each.path).fileName() == QFileInfo(file.path).fileName());
    };
    if (const Cluster::File *same = other.fileWith(file.identity); same || file.identity.isEmpty())
        return same;
    const auto found = std::ranges::find_if(other.files, isCounterpart);
    return found == other.files.end() ? nullptr : &*found;
}

std::vector<ChangedFile> changedFilesOf(const Meaning &before, const Meaning &after)
{
    std::vector<ChangedFile> files;
    for (int file = 0; file < after.fileCount(); ++file) {
        const int old = counterpartOf(after, file, before);
        files.push_back(
            {after.path(file), {old < 0 ? QByteArray() : before.text(old).bytes(), after.text(file).bytes()}});
    }
    for (const Cluster::File &file : after.cluster->files) {
        if (const Cluster::File *old = counterpartOf(file, *before.cluster))
            files.push_back({file.path, {old->bytes, file.bytes}, true});
    }
    std::erase_if(files, [](const ChangedFile &file) { return !file.bytes.differ(); });
    return files;
}

} // namespace lsb
