#pragma once

#include "model/pools/allocation.h"

#include <QStringList>

namespace lsb {

/// The steps of the allocation with this pool's numbers, and where they rest on our assumption.
QStringList describeCalculation(const Distribution &distribution, const Allocation &allocation);
QStringList assumptionsBehind(const Distribution &distribution, const Allocation &allocation);
/// How much of the pool is guaranteed, or by how much it is overcommitted.
QString describeGuaranteed(const Allocation &allocation, const PoolType &type);
/// Who gets what rounding leaves over.
QString describeRounding(const Distribution &distribution, const Allocation &allocation, const PoolType &type);
/// "112.5": a share before it is rounded.
QString exactText(const Amount &share, qint64 size);
QString exactSumText(const Distribution &distribution, qint64 size);
/// "95% + 20"
QString sumOfSharesText(const Distribution &distribution);

} // namespace lsb
