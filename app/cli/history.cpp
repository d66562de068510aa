#include "model/history/history.h"

#include "app/cli/commands.h"
#include "model/base/tr.h"
#include "model/compare/timeline.h"
#include "model/edit/values/namededits.h"
#include "model/words/diffwords.h"

#include <QJsonArray>

namespace lsb {

Exit runHistory(const Invocation &call)
{
    const QStringList operands = call.operands(3, 3);
    const SectionKind kind = sectionNamed(operands[1]);
    const std::string name = operands[2].toStdString();
    const auto [request, snapshot] = call.read(operands[0]);
    EntryTrail trail(identityOf(sectionSpec(kind).name().toStdString(), name));
    QJsonArray commits;
    bool hasCommits = false;
    const QString gap = readHistory(request, [&](const Commit &commit) {
        hasCommits = true;
        const Commit::EntryChange *entry = trail.changeIn(commit);
        if (!entry)
            return true;
        QJsonArray all;
        QStringList lines{
            QStringList{commit.id.left(8), commit.date.date().toString(Qt::ISODate), commit.author, commit.subject}
                .join("  ")};
        for (const MeaningChange &change : entry->changes) {
            all << toJson(change);
            lines << "    " + describe(change);
        }
        commits << QJsonObject{{"id", commit.id},
                               {"author", commit.author},
                               {"date", commit.date.toString(Qt::ISODate)},
                               {"subject", commit.subject},
                               {"changes", all}};
        if (!call.has("json"))
            std::ranges::for_each(lines, qOverload<const QString &>(print));
        return true;
    });
    if (!gap.isEmpty() && !hasCommits)
        throw Failure(Exit::Trouble, gap);
    if (commits.isEmpty() && !lastNamed(*snapshot, kind, name))
        throw Failure(Exit::Negative, Tr::tr("There is no %1 named %2.").arg(sectionSpec(kind).name(), operands[2]));
    if (!gap.isEmpty())
        complain(gap);
    if (call.has("json"))
        print(QJsonObject{{"commits", commits}});
    return Exit::Fine;
}

} // namespace lsb
