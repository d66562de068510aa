#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace lsb {

// Configurations that are legal, but large in one way in which real ones are not.

/// Each with a size at which its cost begins to show.
QList<std::pair<QString, int>> allShapes();
/// The files by their names. The first limit is named top.
QMap<QString, QByteArray> shaped(const QString &shape, int size);
/// 2,000 hosts and the limit "spread" of 48 slots for each user on each. Either each user and host has a limit of its
/// own, or there are teams, racks and queues with limits on each.
QMap<QString, QByteArray> crowdedSite(int users, bool hasOwnLimits);
/// The #if or #elif for one minute of the week.
QByteArray branchLine(int index);

} // namespace lsb
