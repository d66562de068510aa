#pragma once

#include "model/edit/take/taking.h"
#include "model/workspace/workspace.h"

namespace lsb {

/// Takes the changes into all of the files that they lie in, as one undo step, and waits for it. Returns why nothing
/// was done: empty if the user has declined a question, and nothing if it was done.
std::optional<QString> carryOut(Workspace &workspace, const QString &name, const Taking &taking);

} // namespace lsb
