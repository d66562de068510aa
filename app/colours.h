#pragma once

#include <QString>

namespace lsb {

/// "light" or "dark" sets our own palette, for hosts without a desktop theme. Anything else is the desktop's.
/// Either is adjusted until its text is easy to read.
void applyColours(const QString &scheme);

} // namespace lsb
