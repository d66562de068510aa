#pragma once

#include "model/workspace/poolsizes.h"
#include "views/common/fittedtable.h"

namespace lsb {

/// A row for each pool and a column for each service class. Qt::UserRole is the pool's id, and 0 for a total.
class PoolOverview : public FittedTable
{
    Q_OBJECT

public:
    PoolOverview();

    /// `sizes` are those at the moment. Only the pools that hold then add to the totals.
    void present(const Snapshot &snapshot, const PoolSizes &sizes, const Moment &moment);
};

} // namespace lsb
