#pragma once

#include <QByteArray>

namespace lsb {

/// Analyses a file, tries fixes and one edit on it, and tells whether all results are sound.
/// The first three bytes choose an entry and the edit, the rest of that line is the value, and then comes the file.
bool holdsFor(const QByteArray &input);

} // namespace lsb
