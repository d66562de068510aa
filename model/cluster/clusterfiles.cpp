#include "model/cluster/clusterfiles.h"

#include "model/base/codec.h"
#include "model/base/filereader.h"
#include "parser/cells.h"
#include "parser/sourcetext.h"

#include <QDir>
#include <QRegularExpression>

namespace lsb {

namespace {

constexpr std::array batchFiles{"lsb.hosts", "lsb.users", "lsb.queues", "lsb.applications", "lsb.serviceclasses"};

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

ClusterFiles filesAround(const QString &folder, const QString &ownName, const FileReader &read)
{
    const auto exists = [&](const QString &path) {
        return read ? read(path).error != ENOENT : QFileInfo::exists(path);
    };
    const QString below = configFolderIn(folder, ownName);
    ClusterFiles found{clusterNameOf(below.isEmpty() ? folder : below), {}};
    const QString above = found.name.isEmpty() ? folder : folder.section('/', 0, -4);
    const QString other = below.isEmpty() ? above : below;
    for (const QString &place : {other, folder}) {
        QStringList files{"lsf.conf", "lsf.shared", "lsf.licensescheduler"};
        files += QStringList(batchFiles.begin(), batchFiles.end());
        if (exists(place + "/lsf.conf"))
            files << "hosts";
        for (const QString &file : files) {
            if (exists(place + '/' + file))
                found.paths[file] = place + '/' + file;
        }
        if (const QString file = clusterFileIn(place, found.name); !file.isEmpty() && exists(file))
            found.paths["lsf.cluster"] = file;
    }
    if (found.name.isEmpty())
        found.name = QFileInfo(found.paths.value("lsf.cluster")).fileName().mid(12);
    return found;
}

} // namespace

ClusterFiles ClusterFiles::find(const QString &resourcesPath, const ClusterChoice &choice, const FileReader &read)
{
    const bool hasFolder = !resourcesPath.isEmpty() && resourcesPath != "-";
    if (!choice.enabled || (choice.folder.isEmpty() && !hasFolder))
        return {};
    const QString own = QFileInfo(absolutePath(resourcesPath)).path();
    if (!choice.folder.isEmpty())
        return filesAround(absolutePath(choice.folder), clusterNameOf(own), read);
    const ClusterFiles beside = filesAround(own, {}, read);
    return beside.paths.isEmpty() ? filesAround(QFileInfo(fileIdentity(resourcesPath)).path(), {}, read) : beside;
}

QString ClusterFiles::liveCopyIn(const QString &liveFolder, const QString &file) const
{
    if (liveFolder.isEmpty())
        return {};
    const QString folder =
        name.isEmpty() ? configFolderIn(liveFolder, name) : liveFolder + "/lsbatch/" + name + "/configdir";
    const QString copy = folder + '/' + file;
    return !folder.isEmpty() && QFileInfo(copy).isFile() ? copy : QString();
}

void ClusterFiles::chooseAmong(const QStringList &clusterNames)
{
    if (!paths.contains("lsf.cluster") || clusterNames.contains(name))
        return;
    const QDir folder = QFileInfo(paths["lsf.cluster"]).dir();
    for (const QString &candidate : clusterNames) {
        if (folder.exists("lsf.cluster." + candidate)) {
            name = candidate;
            paths["lsf.cluster"] = folder.filePath("lsf.cluster." + candidate);
            return;
        }
    }
}

void ClusterFiles::preferLiveCopies(const QString &liveFolder)
{
    for (const char *file : batchFiles) {
        if (const QString copy = liveCopyIn(liveFolder, file); !copy.isEmpty())
            paths[file] = copy;
    }
}

QString ClusterFiles::stamp(const std::vector<Cluster::File> &others, const QString &liveFolder) const
{
    QStringList parts = paths.values();
    if (!liveFolder.isEmpty())
        parts << QDir(configFolderIn(liveFolder, name)).entryList({"lsb.*"}, QDir::Files);
    for (const Cluster::File &file : others)
        parts << fileStamp(file.path);
    return parts.join('\n');
}

bool isCurrent(const Cluster &cluster, const QString &resourcesPath, const ClusterChoice &choice)
{
    return ClusterFiles::find(resourcesPath, choice).stamp(cluster.files, cluster.liveFolder) == cluster.stamp;
}

QMap<QString, QString> settingsIn(const QByteArray &conf)
{
    const SourceText text(conf);
    QMap<QString, QString> settings;
    for (const Line &line : text.lines()) {
        const auto assignment = line.kind == LineKind::Content ? splitAssignment(line.code) : std::nullopt;
        if (assignment)
            settings[toText(assignment->key).section(' ', -1)] =
                toText(assignment->value).remove('"').remove('\'').trimmed();
    }
    return settings;
}

QString resourcesFileOf(const QString &environmentFolder)
{
    if (environmentFolder.isEmpty())
        return {};
    const QMap<QString, QString> settings = settingsIn(readFile(environmentFolder + "/lsf.conf").bytes);
    const QDir batch(settings.value("LSB_CONFDIR", environmentFolder + "/lsbatch"));
    for (const QString &cluster : batch.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QString path = batch.filePath(cluster + "/configdir/lsb.resources"); QFileInfo::exists(path))
            return path;
    }
    return {};
}

} // namespace lsb
