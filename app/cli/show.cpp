#include "app/cli/commands.h"
#include "model/base/codec.h"
#include "model/base/tr.h"

#include <QJsonArray>

namespace lsb {

Exit runShow(const Invocation &call)
{
    const Moment moment = call.moment();
    const SnapshotPointer snapshot = call.readText(call.operands(1, 1).front());
    const auto holds = [&](const Activity &activity) {
        return activity.minutes(moment.utcOffset).contains(moment.minuteOfWeek);
    };
    const bool json = call.has("json");
    QJsonArray entries;
    for (const Entry &entry : snapshot->entries) {
        if (!entry.isLive() || !holds(entry.activity))
            continue;
        const std::vector<const Value *> values = entry.valuesAt(moment.minuteOfWeek, moment.utcOffset);
        const QString section = toText(snapshot->sectionName(entry));
        if (json) {
            QJsonObject object = toJson(*snapshot, entry, values);
            object["section"] = section;
            object["ignored"] = holds(entry.ignored);
            entries << object;
            continue;
        }
        const QString heading = locationOf(*snapshot, entry.first) + ": " + section;
        print(holds(entry.ignored) ? Tr::tr("%1 (ignored by LSF)").arg(heading) : heading);
        for (const Value *value : values)
            print("    " + toText(value->keyName()) + " = " + toText(simplified(value->text)));
    }
    if (json)
        print(QJsonObject{{"entries", entries}});
    return Exit::Fine;
}

} // namespace lsb
