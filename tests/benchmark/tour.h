#pragma once

#include <QString>

namespace lsb {

/// Works the window on the OverlappingSite in this folder, and reports how long its answers take. With `isWhole`, it
/// goes on through every view and dialog, and reports as "held-STEP" the longest that each keeps the GUI thread.
void measureTour(const QString &folder, bool isWhole);

} // namespace lsb
