#pragma once

#include "model/pools/allocation.h"

#include <QStringList>

namespace lsb {

/// The steps of the allocation with this pool's numbers, and where they rest on our assumption.
QStringList describeCalculation(const Distribution &distribution, const Allocation &allocation);
/// At which sizes the pool is overcommitted, or a class gets nothing.
QStringList describeThresholds(const Distribution &distribution);
/// To one decimal place, in the language's format. Empty for a pool of size 0.
QString percentText(qint64 part, qint64 whole);

} // namespace lsb
