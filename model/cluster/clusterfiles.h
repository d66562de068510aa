#pragma once

#include "model/base/paths.h"
#include "model/cluster/cluster.h"

namespace lsb {

/// Where the files of a cluster lie: in the usual tree, or all in one folder.
struct ClusterFiles {
    QString name;
    /// From a file's usual name, such as lsb.queues or lsf.cluster, to its path. Only those that exist.
    QMap<QString, QString> paths;

    /// Without a reader, the disk tells which exist.
    static ClusterFiles find(const QString &resourcesPath, const ClusterChoice &choice, const FileReader &read = {});
    /// The copy of a file below LSF_LIVE_CONFDIR, if there is one.
    QString liveCopyIn(const QString &liveFolder, const QString &file) const;
    /// Of several lsf.cluster.* files, takes one that lsf.shared names.
    void chooseAmong(const QStringList &clusterNames);
    /// Takes the copies that bconf has made in place of the usual files.
    void preferLiveCopies(const QString &liveFolder);
    /// `others` are the files that these include.
    QString stamp(const std::vector<Cluster::File> &others, const QString &liveFolder) const;
};

/// The lsb.resources of the cluster whose lsf.conf lies in this folder. Empty if there is none.
QString resourcesFileOf(const QString &environmentFolder);
/// The variables of an lsf.conf.
QMap<QString, QString> settingsIn(const QByteArray &conf);

ClusterPointer loadCluster(const QString &resourcesPath, const ClusterChoice &choice,
                           const std::vector<PathMapping> &mappings, const FileReader &read = {});
/// Whether loading it again would read the same. Reads no file.
bool isCurrent(const Cluster &cluster, const QString &resourcesPath, const ClusterChoice &choice);

} // namespace lsb
