#include "app/cli/commands.h"
#include "app/cli/rows.h"
#include "model/ask/useanswers.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"

namespace lsb {

Exit runUsage(const Invocation &call)
{
    const QStringList paths = call.operands(2, 2);
    const UsagePointer usage = call.readUsage(paths[1], call.readText(paths[0]));
    const QString age =
        Tr::tr("Current use is by a listing that is %1.").arg(usage->listing().ageText(QDateTime::currentDateTime()));
    complain((QStringList{age} + usage->caveats()).join(' '));
    if (!call.has("json")) {
        for (const Usage::Counter &counter : usage->counters()) {
            const QString fill =
                counter.used ? QString::number(int(std::min(counter.fill() * 100, 999.0))) + '%' : QString("?");
            print(fill.rightJustified(4) + "  " + describe(*usage, counter));
        }
        return Exit::Fine;
    }
    JsonRows rows("counters");
    for (const Usage::Counter &counter : usage->counters()) {
        const Cap &cap = *counter.cap;
        rows.add({{"name", titleOf(cap)},
                  {"file", pathOf(cap)},
                  {"line", lineOf(cap)},
                  {"resource", toText(cap.resource)},
                  {"who", usage->whoOf(counter)},
                  {"used", counter.used ? QJsonValue(*counter.used) : QJsonValue()},
                  {"amount", cap.amount},
                  {"certain", counter.isCertain}});
    }
    rows.finish();
    return Exit::Fine;
}

} // namespace lsb
