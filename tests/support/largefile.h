#pragma once

#include <QByteArray>

namespace lsb {

/// A believable file of at least this many lines, free of errors and warnings: both forms of Limit, #if blocks,
/// pools, reservation rights and power policies, with comments.
QByteArray largeFile(int lines);

} // namespace lsb
