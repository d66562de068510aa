#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace lsb {

/// A believable file of at least this many lines, free of errors: both forms of Limit, #if blocks,
/// pools, reservation rights and power policies, with comments. All pools but the first 50 are starved.
QByteArray largeFile(int lines);
/// The same lines by their files' names, half of them in ten includes, and with other times in each #if.
QMap<QString, QByteArray> scatteredFiles(int lines);

constexpr int largeClusterUsers = 5'000;
/// The other files of its cluster by their names: 10,000 hosts, and the users in 500 nested groups.
QMap<QString, QByteArray> largeCluster(int users = largeClusterUsers);

} // namespace lsb
