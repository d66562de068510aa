#pragma once

#include "model/compare/facts.h"

namespace lsb {

/// What each class gains or loses by these shares together. Losses come first.
std::vector<GuaranteeMoved> guaranteesMovedBy(const std::vector<const ShareMoved *> &shares);

} // namespace lsb
