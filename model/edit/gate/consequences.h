#pragma once

#include "model/edit/text/aim.h"
#include "model/words/reviewline.h"

namespace lsb {

class EntryMapping;

/// Times are told for a cluster at this UTC offset.
std::vector<Consequence> consequencesOf(const EntryMapping &mapping, const Aim &aim, int clusterOffset);

/// The word by which a command overrules the refusal of such an edit. Empty if it is not refused.
QString allowWordOf(SideEffect effect);
QStringList allowWords();
/// Their texts, and then the effects of the edit.
QString describeConsequences(const std::vector<Consequence> &consequences, const std::vector<ReviewLine> &lines);

} // namespace lsb
