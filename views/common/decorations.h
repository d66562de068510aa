#pragma once

#include "model/compare/verdict.h"
#include "model/rules/finding.h"
#include "model/structure/entry.h"

#include <QIcon>
#include <QPalette>

namespace lsb {

/// One of our icons, drawn in the palette's text colour at any size, so it needs no icon theme.
QIcon icon(const QString &name, const QColor &ink = {});
QIcon icon(Severity severity);

/// `share` of the first, and the rest of the second.
QColor mixed(const QColor &first, const QColor &second, float share);
/// As WCAG defines it, from 1 to 21.
double contrast(const QColor &ink, const QColor &paper);
/// The ink, made darker or lighter until its contrast is 4.5.
QColor readable(const QColor &ink, const QColor &paper);
/// The background of what does not hold at the moment.
QColor dimmedBase(const QPalette &palette);
/// Rich text that shows exactly these characters, whatever a file has put into them.
QString plainToolTip(const QString &text);

} // namespace lsb
