#pragma once

#include "model/base/filesource.h"
#include "model/base/paths.h"
#include "model/cluster/cluster.h"

namespace lsb {

/// Where the files of a cluster lie: in the usual tree, or all in one folder.
struct ClusterFiles {
    QString name;
    /// From a file's usual name, such as lsb.queues or lsf.cluster, to its path. Only those that exist.
    QMap<QString, QString> paths;

    /// An lsbatch folder with several clusters, of which nothing tells the right one. Usually empty.
    QString undecided = {};
    const FileSource *source = &FileSource::disk();

    /// The source must outlive the result.
    static ClusterFiles find(const QString &resourcesPath, const ClusterChoice &choice,
                             const std::vector<PathMapping> &mappings, const FileSource &source = FileSource::disk());
    /// The copy of a file below LSF_LIVE_CONFDIR, if there is one.
    QString liveCopyIn(const QString &liveFolder, const QString &file) const;
    /// Of several lsf.cluster.* files, takes one that lsf.shared names.
    void chooseAmong(const QStringList &clusterNames);
    /// Takes the copies that bconf has made in place of the usual files.
    void preferLiveCopies(const QString &liveFolder);
    /// `others` are the files that these include.
    QString stamp(const std::vector<Cluster::File> &others, const QString &liveFolder) const;
};

/// The lsb.resources that LSF reads in the cluster whose lsf.conf lies in this folder: the live copy, if there is one.
/// Empty if there is none.
QString resourcesFileOf(const QString &environmentFolder);
/// The variables of an lsf.conf.
QMap<QString, QString> settingsIn(const QByteArray &conf);

/// Where LSF_LIVE_CONFDIR of the lsf.conf at this path leads, or empty.
QString liveFolderOf(const QString &conf, const QMap<QString, QString> &settings,
                     const std::vector<PathMapping> &mappings);

ClusterPointer loadCluster(const QString &resourcesPath, const ClusterChoice &choice,
                           const std::vector<PathMapping> &mappings, const FileSource &source = FileSource::disk());
/// Whether loading it again would read the same.
bool isCurrent(const Cluster &cluster, const QString &resourcesPath, const ClusterChoice &choice,
               const std::vector<PathMapping> &mappings);

} // namespace lsb
