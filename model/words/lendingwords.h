#pragma once

#include "model/compare/facts.h"
#include "model/words/jobwords.h"

namespace lsb {

/// All its terms. With the pool's size, a buffer in percent is also given as an amount.
QString describe(const Lending &lending, const PoolType &type, std::optional<qint64> size = std::nullopt);
/// Who may borrow, and for how long. Empty if nothing is lent.
QString describeBorrowers(const Lending &lending);
/// It may have gaps where its time is empty.
QString describe(const LendingChanged &fact, JobWords &words);

} // namespace lsb
