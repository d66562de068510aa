#include "model/cluster/clusterfiles.h"

#include "model/base/filereader.h"

#include <QDir>
#include <QRegularExpression>

namespace lsb {

namespace {

/// Of a folder lsbatch/NAME/configdir, or empty.
QString clusterNameOf(const QString &folder)
{
    return folder.section('/', -1) == "configdir" && folder.section('/', -3, -3) == "lsbatch"
               ? folder.section('/', -2, -2)
               : QString();
}

/// The configdir below a conf folder: that of the named cluster, or else the first.
QString configFolderIn(const QString &conf, const QString &name)
{
    const QStringList names = QDir(conf + "/lsbatch").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    return names.isEmpty() ? QString()
                           : conf + "/lsbatch/" + (names.contains(name) ? name : names.front()) + "/configdir";
}

QString clusterFileIn(const QString &folder, const QString &name)
{
    static const QRegularExpression backup(R"((~|\.(bak|old|orig|save|swp|\d[\d_-]*))$)");
    QStringList files = QDir(folder).entryList({"lsf.cluster.*"}, QDir::Files);
    files.removeIf([](const QString &file) { return file.mid(12).contains(backup); });
    return files.isEmpty()
               ? QString()
               : folder + '/' + (files.contains("lsf.cluster." + name) ? "lsf.cluster." + name : files.front());
}

ClusterFiles filesAround(const QString &folder, const QString &ownName)
{
    const QString below = configFolderIn(folder, ownName);
    ClusterFiles found{clusterNameOf(below.isEmpty() ? folder : below), {}};
    const QString above = found.name.isEmpty() ? folder : folder.section('/', 0, -4);
    const QString other = below.isEmpty() ? above : below;
    for (const QString &place : {other, folder}) {
        for (const char *file : {"lsf.conf", "lsf.shared", "lsb.hosts", "lsb.users", "lsb.queues", "lsb.applications",
                                 "lsb.serviceclasses"}) {
            if (QFileInfo::exists(place + '/' + file))
                found.paths[file] = place + '/' + file;
        }
        if (const QString file = clusterFileIn(place, found.name); !file.isEmpty())
            found.paths["lsf.cluster"] = file;
    }
    if (found.name.isEmpty())
        found.name = QFileInfo(found.paths.value("lsf.cluster")).fileName().mid(12);
    return found;
}

} // namespace

ClusterFiles ClusterFiles::find(const QString &resourcesPath, const ClusterChoice &choice)
{
    const bool hasFolder = !resourcesPath.isEmpty() && resourcesPath != "-";
    if (!choice.enabled || (choice.folder.isEmpty() && !hasFolder))
        return {};
    const QString own = QFileInfo(absolutePath(resourcesPath)).path();
    if (!choice.folder.isEmpty())
        return filesAround(absolutePath(choice.folder), clusterNameOf(own));
    const ClusterFiles beside = filesAround(own, {});
    return beside.paths.isEmpty() ? filesAround(QFileInfo(fileIdentity(resourcesPath)).path(), {}) : beside;
}

QString ClusterFiles::liveCopyIn(const QString &liveFolder) const
{
    const QString copy =
        (name.isEmpty() ? configFolderIn(liveFolder, name) : liveFolder + "/lsbatch/" + name + "/configdir")
        + "/lsb.resources";
    return !liveFolder.isEmpty() && QFileInfo(copy).isFile() ? copy : QString();
}

QString ClusterFiles::stamp(const std::vector<Cluster::File> &others, const QString &liveFolder) const
{
    QStringList parts = paths.values() << liveCopyIn(liveFolder);
    for (const Cluster::File &file : others)
        parts << fileStamp(file.path);
    return parts.join('\n');
}

bool isCurrent(const Cluster &cluster, const QString &resourcesPath, const ClusterChoice &choice)
{
    return ClusterFiles::find(resourcesPath, choice).stamp(cluster.files, cluster.liveFolder) == cluster.stamp;
}

} // namespace lsb
