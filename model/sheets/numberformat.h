#pragma once

#include <QString>

namespace lsb {

/// The code of a format that an .xlsx file names only by its number, as far as it bears on a cell's meaning.
QString builtInFormat(int number);

/// The number with all of its format that bears on its meaning: percent, leading zeros, and any text around it. A
/// cellFault where the format shows a date, or another number.
QString formatted(double number, const QString &code);

} // namespace lsb
