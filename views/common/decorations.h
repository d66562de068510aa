#pragma once

#include "model/rules/finding.h"
#include "model/structure/entry.h"

#include <QIcon>

namespace lsb {

/// One of our icons, drawn in the palette's text colour at any size, so it needs no icon theme.
QIcon icon(const QString &name, const QColor &ink = {});
QIcon icon(Severity severity);
QIcon icon(SectionKind kind, const QColor &ink = {});
QColor colourOf(Severity severity);
/// Rich text that shows exactly these characters, whatever a file has put into them.
QString plainToolTip(const QString &text);

} // namespace lsb
