#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace lsb {

/// A believable file of at least this many lines, free of errors and warnings: both forms of Limit, #if blocks,
/// pools, reservation rights and power policies, with comments.
QByteArray largeFile(int lines);
/// The other files of its cluster by their names: 10,000 hosts and 5,000 users in nested groups.
QMap<QString, QByteArray> largeCluster();

} // namespace lsb
