#pragma once

#include "model/workspace/editcommand.h"

namespace lsb {

/// Comments these lines out with "# " or, if all are comments already, back in. A directive counts as code.
std::vector<Edit> commentToggles(Document *document, int first, int last);

} // namespace lsb
