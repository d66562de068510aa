#pragma once

#include "model/compare/judgement.h"

namespace lsb {

/// Makes the facts of one cause out of those that its effects have brought: each once, none that another implies, and
/// with what follows for each service class. Never empty.
Facts distilled(const Cause &cause, const Snapshot &after);

} // namespace lsb
