#include "model/cluster/clusterfiles.h"

#include "model/base/codec.h"
#include "model/base/filereader.h"
#include "model/cluster/siblingreader.h"
#include "parser/cells.h"
#include "parser/sourcetext.h"

#include <QDir>
#include <QRegularExpression>

namespace lsb {

namespace {

constexpr std::array batchFiles{"lsb.hosts",          "lsb.users",  "lsb.queues",  "lsb.applications",
                                "lsb.serviceclasses", "lsb.params", "lsb.modules", "lsb.globalpolicies"};

/// Of a folder lsbatch/NAME/configdir, or empty.
QString clusterNameOf(const QString &folder)
{
    return folder.section('/', -1) == "configdir" && folder.section('/', -3, -3) == "lsbatch"
               ? folder.section('/', -2, -2)
               : QString();
}

using Kind = FileSource::Kind;

/// The clusters below a conf folder that could be meant: the named one, or those that lsf.shared names, or all.
QStringList clustersIn(const QString &conf, const QString &name, const FileSource &source)
{
    QStringList names = source.namesIn(conf + "/lsbatch");
    names.removeIf([&](const QString &each) { return source.kindOf(conf + "/lsbatch/" + each) != Kind::Folder; });
    if (names.size() < 2 || names.contains(name))
        return names.contains(name) ? QStringList{name} : names;
    Structure shared;
    readStructure({.path = conf + "/lsf.shared", .bytes = source.read(conf + "/lsf.shared").bytes, .files = &source},
                  shared);
    QStringList listed;
    for (const Entry &entry : shared.entries | std::views::filter(&Entry::isLive)) {
        if (const QString each = toText(Record(shared, entry)["ClusterName"]); names.contains(each))
            listed << each;
    }
    return listed.isEmpty() ? names : listed;
}

/// The configdir of the one cluster that is meant, or empty.
QString configFolderIn(const QString &conf, const QString &name, const FileSource &source)
{
    const QStringList names = clustersIn(conf, name, source);
    return names.size() == 1 ? conf + "/lsbatch/" + names.front() + "/configdir" : QString();
}

QString clusterFileIn(const QString &folder, const QString &name, const FileSource &source)
{
    static const QRegularExpression backup(R"((~|\.(bak|old|orig|save|swp|\d[\d_-]*))$)");
    QStringList files = source.namesIn(folder);
    files.removeIf([&](const QString &file) {
        return !file.startsWith("lsf.cluster.") || file.mid(12).contains(backup)
               || source.kindOf(folder + '/' + file) != Kind::File;
    });
    return files.isEmpty()
               ? QString()
               : folder + '/' + (files.contains("lsf.cluster." + name) ? "lsf.cluster." + name : files.front());
}

ClusterFiles filesAround(const QString &folder, const QString &ownName, const FileSource &source)
{
    const auto exists = [&](const QString &path) { return source.kindOf(path) != Kind::None; };
    const QString below = configFolderIn(folder, ownName, source);
    ClusterFiles found{.name = clusterNameOf(below.isEmpty() ? folder : below), .source = &source};
    if (below.isEmpty() && clustersIn(folder, ownName, source).size() > 1)
        found.undecided = folder + "/lsbatch";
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
        if (const QString file = clusterFileIn(place, found.name, source); !file.isEmpty() && found.undecided.isEmpty())
            found.paths["lsf.cluster"] = file;
    }
    if (found.name.isEmpty())
        found.name = QFileInfo(found.paths.value("lsf.cluster")).fileName().mid(12);
    return found;
}

/// The folder of an lsf.conf whose tree or live folder holds the file: LSF_ENVDIR, or the conf folder of an
/// installation above a live copy. Empty if there is none.
QString environmentFolderOf(const QString &resourcesPath, const std::vector<PathMapping> &mappings,
                            const FileSource &source)
{
    const QString file = source.identityOf(resourcesPath);
    QStringList candidates = QStringList(qEnvironmentVariable("LSF_ENVDIR"));
    for (QString above = file.section('/', 0, -5); !above.isEmpty() && !clusterNameOf(QFileInfo(file).path()).isEmpty();
         above = above.section('/', 0, -2))
        candidates << above + "/conf";
    candidates.removeAll({});
    for (const QString &folder : candidates) {
        const QString conf = absolutePath(folder) + "/lsf.conf";
        if (source.kindOf(conf) != Kind::File)
            continue;
        const QMap<QString, QString> settings = settingsIn(source.read(conf).bytes);
        const auto holdsFile = [&](const QString &tree) {
            return !tree.isEmpty() && liesIn(file, source.identityOf(tree));
        };
        if (holdsFile(folder) || holdsFile(settings.value("LSB_CONFDIR"))
            || holdsFile(liveFolderOf(conf, settings, mappings)))
            return absolutePath(folder);
    }
    return {};
}

} // namespace

ClusterFiles ClusterFiles::find(const QString &resourcesPath, const ClusterChoice &choice,
                                const std::vector<PathMapping> &mappings, const FileSource &source)
{
    const bool hasFolder = !resourcesPath.isEmpty() && resourcesPath != "-";
    if (!choice.enabled || (choice.folder.isEmpty() && !hasFolder))
        return {};
    const QString own = QFileInfo(absolutePath(resourcesPath)).path();
    if (!choice.folder.isEmpty())
        return filesAround(absolutePath(choice.folder), clusterNameOf(own), source);
    ClusterFiles found = filesAround(own, {}, source);
    if (found.paths.isEmpty())
        found = filesAround(QFileInfo(source.identityOf(resourcesPath)).path(), {}, source);
    const QString environment =
        found.paths.contains("lsf.conf") ? QString() : environmentFolderOf(resourcesPath, mappings, source);
    if (environment.isEmpty())
        return found;
    ClusterFiles whole = filesAround(environment, found.name, source);
    whole.paths.insert(found.paths);
    return whole;
}

QString ClusterFiles::liveCopyIn(const QString &liveFolder, const QString &file) const
{
    if (liveFolder.isEmpty())
        return {};
    const QString folder =
        name.isEmpty() ? configFolderIn(liveFolder, name, *source) : liveFolder + "/lsbatch/" + name + "/configdir";
    const QString copy = folder + '/' + file;
    return !folder.isEmpty() && source->kindOf(copy) == Kind::File ? copy : QString();
}

QString liveFolderOf(const QString &conf, const QMap<QString, QString> &settings,
                     const std::vector<PathMapping> &mappings)
{
    const QString live = settings.value("LSF_LIVE_CONFDIR");
    return live.isEmpty() ? live : tidiedPath(QFileInfo(conf).dir().filePath(mappedPath(live, mappings)));
}

void ClusterFiles::chooseAmong(const QStringList &clusterNames)
{
    if (!paths.contains("lsf.cluster") || clusterNames.contains(name))
        return;
    const QDir folder = QFileInfo(paths["lsf.cluster"]).dir();
    for (const QString &candidate : clusterNames) {
        if (source->kindOf(folder.filePath("lsf.cluster." + candidate)) != Kind::None) {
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
        parts << source->namesIn(configFolderIn(liveFolder, name, *source)).filter("lsb.");
    for (const Cluster::File &file : others)
        parts << fileStamp(file.path);
    return parts.join('\n');
}

bool isCurrent(const Cluster &cluster, const QString &resourcesPath, const ClusterChoice &choice,
               const std::vector<PathMapping> &mappings)
{
    return ClusterFiles::find(resourcesPath, choice, mappings).stamp(cluster.files, cluster.liveFolder)
           == cluster.stamp;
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
        const QString live = liveFolderOf(environmentFolder + "/lsf.conf", settings, {});
        if (QString copy = ClusterFiles{cluster}.liveCopyIn(live, "lsb.resources"); !copy.isEmpty())
            return copy;
        if (QString path = batch.filePath(cluster + "/configdir/lsb.resources"); QFileInfo::exists(path))
            return path;
    }
    return {};
}

} // namespace lsb
