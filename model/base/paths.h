#pragma once

#include <QString>

#include <vector>

namespace lsb {

/// Where paths of the cluster lie on this machine.
struct PathMapping {
    QString from;
    QString to;

    bool operator==(const PathMapping &) const = default;
};

/// Without . and .., and still the file that the system would open: .. behind a link leads to the parent of its target.
QString tidiedPath(const QString &path);
QString absolutePath(const QString &path);
/// Absolute and with links followed: the same for every way to name the file.
QString fileIdentity(const QString &path);
/// Whether the path lies below the folder. Both must be absolute and tidied.
bool liesIn(const QString &path, const QString &folder);

/// Applies the mapping with the longest matching prefix.
QString mappedPath(const QString &path, const std::vector<PathMapping> &mappings);
/// The mapping that leads from a written path to the file the user found, cut back to the folders in which they differ.
PathMapping mappingBetween(const QString &written, const QString &found);

} // namespace lsb
