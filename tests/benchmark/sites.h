#pragma once

#include <QList>
#include <QString>

namespace lsb {

/// Prints the table of every command and view on overlapping sites. Each seed gives a site with the larger groups'
/// totals and one without, and the first also one of ten times the scale.
void compareSites(const QList<unsigned> &seeds);
/// To try things on.
void writeSite(const QString &folder, double scale, unsigned seed);

} // namespace lsb
