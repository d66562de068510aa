#pragma once

#include <QString>

namespace lsb {

/// Reports the time that each view takes for the file.
void measureViews(const QString &path);
/// Prints for each shape what grows most when the input is ten times as large.
void compareGrowth();

} // namespace lsb
