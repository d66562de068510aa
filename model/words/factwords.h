#pragma once

#include "model/compare/facts.h"
#include "model/compare/impact.h"
#include "model/words/jobwords.h"

namespace lsb {

/// The sentences for those of the facts that are no rows.
QStringList describe(const Facts &facts, const Impact &impact, JobWords &words);

} // namespace lsb
