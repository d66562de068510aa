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
/// The #if or #elif for one minute of the week.
QByteArray branchLine(int index);

} // namespace lsb
