#pragma once

#include "model/config/expectations.h"

namespace lsb {

/// The jobs of each of its counters: "sta in queue short", "each user except cad".
QString subjectOf(const Expectation &expectation);
/// "sta: at least 1,600 slots", with its times.
QString describe(const Expectation &expectation);
/// The same as a sentence.
QString sentenceOf(const Expectation &expectation);
/// The counterexample, or what would settle it. The proof must not hold.
QString describe(const Proof &proof);

} // namespace lsb
