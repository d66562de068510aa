#pragma once

#include "model/base/codec.h"
#include "model/base/merge.h"

#include <QWidget>

namespace lsb {

/// Shows each conflict side by side, and asks which side is to stay. Nothing if the user cancels.
std::optional<std::vector<Merge::Side>> askAboutConflicts(QWidget *parent, const Merge &merge, const Codec &codec);

} // namespace lsb
