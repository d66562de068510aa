#pragma once

#include "model/ask/explanation.h"

namespace lsb {

QString answerText(Applies applies);
/// Why the limit or the cap applies, does not, or may.
QString reasonFor(const Explanation &explanation, const Explanation::Verdict &verdict);
QString reasonFor(const Explanation &explanation, const Cap &cap);
/// "40 slots and 2 jobs"
QString amountsText(const Explanation &explanation, const Explanation::Verdict &verdict);
/// "40 slots, by “each”". Empty if the answer only waits for a name.
QString headlineOf(const Explanation::Answer &answer);
/// That the queue does not take the job, or when its window opens. Empty if nothing bars it.
QString barHeadline(const Explanation &explanation);
QString barText(const Cap &bar);
/// A sentence for each name of the job that the cluster lacks.
QStringList unknownNamesOf(const Explanation &explanation);
QString caveatOf(const Explanation &explanation);
/// All of it, for a ticket.
QString asText(const Explanation &explanation);

} // namespace lsb
