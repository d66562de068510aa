#pragma once

#include "model/answers/effect.h"
#include "model/answers/explanation.h"
#include "model/use/usage.h"

namespace lsb {

// What current use adds to the other answers.

/// The counters in which the job would count, the fullest first. The usage must be of the same snapshot.
std::vector<Usage::Counter> countersOf(const Explanation &explanation, const Usage &usage);
/// "grp_dv: dv together, 400 of 400 slots"
QString describe(const Usage &usage, const Usage::Counter &counter);
/// Which counters are full or, if none is, that the job waits for something else.
QString fullnessText(const std::vector<Usage::Counter> &counters);

/// Tells of each tighter cap who would be over it at once. The usage must be of the new version.
void addUse(std::vector<Effect> &effects, const Usage &usage);

} // namespace lsb
