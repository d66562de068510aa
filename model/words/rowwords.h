#pragma once

#include "model/words/jobwords.h"
#include "model/words/reviewline.h"

namespace lsb {

// The facts that have an old and a new number.

/// `beside` are the facts of its cause.
ReviewLine::Row rowOf(const CeilingMoved &fact, const Facts &beside, JobWords &words);
ReviewLine::Row rowOf(const TotalMoved &fact, JobWords &words);
/// The title of the pool is left out if it is empty.
ReviewLine::Row rowOf(const ShareMoved &fact, const QString &pool);

/// "Less for 11 projects.", a sentence for each direction that the ceilings move in.
QStringList whoIsHit(const Facts &facts, JobWords &words);

} // namespace lsb
