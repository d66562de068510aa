#pragma once

#include "app/cli/invocation.h"

namespace lsb {

Exit runCheck(const Invocation &call);
Exit runShow(const Invocation &call);
Exit runSet(const Invocation &call);
Exit runAdd(const Invocation &call);
Exit runDelete(const Invocation &call);
Exit runRename(const Invocation &call);
Exit runRetire(const Invocation &call);
Exit runImport(const Invocation &call);
Exit runExport(const Invocation &call);
Exit runFix(const Invocation &call);
Exit runClean(const Invocation &call);
Exit runGrant(const Invocation &call);
Exit runRevoke(const Invocation &call);
Exit runTake(const Invocation &call);
Exit runExplain(const Invocation &call);
Exit runCeilings(const Invocation &call);
Exit runImpact(const Invocation &call);
Exit runDiff(const Invocation &call);
Exit runDistribute(const Invocation &call);
Exit runUsage(const Invocation &call);
Exit runPolicy(const Invocation &call);
Exit runHistory(const Invocation &call);

} // namespace lsb
