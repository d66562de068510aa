#include "model/cluster/reconfiguring.h"

#include <algorithm>

namespace lsb {

QString commandsToApply(const QStringList &files)
{
    const bool concernsLim = std::ranges::any_of(files, [](const QString &file) { return file.startsWith("lsf."); });
    QStringList commands;
    if (files.contains("lsf.licensescheduler"))
        commands << "bladmin reconfig";
    if (concernsLim)
        commands << "lsadmin ckconfig" << "lsadmin reconfig";
    commands << "badmin ckconfig" << (concernsLim ? "badmin mbdrestart" : "badmin reconfig");
    if (files.contains("lsb.globalpolicies"))
        commands << "badmin gpdrestart";
    return commands.join(" && ");
}

} // namespace lsb
