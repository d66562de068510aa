#pragma once

#include "app/cli/invocation.h"
#include "model/edit/plan.h"

#include <functional>

namespace lsb {

using Planner = std::function<Plan(const Snapshot &)>;

/// Plans an edit of the file, takes it through the gate and saves every file that it changes, or none.
Exit editFile(const Invocation &call, const QString &path, const Planner &planner);

} // namespace lsb
