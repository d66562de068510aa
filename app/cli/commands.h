#pragma once

#include "app/cli/invocation.h"

namespace lsb {

Exit runCheck(const Invocation &call);
Exit runShow(const Invocation &call);
Exit runSet(const Invocation &call);
Exit runExplain(const Invocation &call);
Exit runDiff(const Invocation &call);
Exit runDistribute(const Invocation &call);

} // namespace lsb
