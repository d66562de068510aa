#include "app/cli/commands.h"
#include "model/compare/meaningdiff.h"
#include "model/words/diffwords.h"

#include <QJsonArray>

namespace lsb {

Exit runDiff(const Invocation &call)
{
    const auto [before, after] = call.readBothSides();
    std::vector<MeaningChange> changes = compareMeaning(*before.snapshot, *after, call.moment().utcOffset);
    for (const QString &path : before.unrecordedPaths())
        changes.push_back({.kind = MeaningChange::Kind::Unknown, .after = unrecordedText(path)});

    QJsonArray all;
    for (const MeaningChange &change : changes) {
        all << toJson(change);
        if (!call.has("json"))
            print(describe(change));
    }
    if (call.has("json"))
        print(QJsonObject{{"changes", all}});
    return changes.empty() ? Exit::Fine : Exit::Negative;
}

} // namespace lsb
