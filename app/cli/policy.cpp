#include "model/ask/policy/policy.h"

#include "app/cli/commands.h"
#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/sheets/csv.h"

#include <QRegularExpression>

namespace lsb {

namespace {

std::set<PolicyTopic> topicsNamed(const QStringList &ids)
{
    const QStringList known{"slots", "groups", "limits", "projects", "guarantees", "reservations", "power"};
    std::set<PolicyTopic> topics;
    for (const QString &id : ids) {
        if (!known.contains(id))
            throw Failure(Exit::Trouble, Tr::tr("--without takes one of %1, not \"%2\".").arg(known.join(", "), id));
        topics.insert(PolicyTopic(known.indexOf(id)));
    }
    return topics;
}

QStringList paragraphsIn(const QString &path)
{
    const FileContent content = readInput(path);
    if (content.error != 0)
        throw Failure(Exit::Trouble, Tr::tr("Cannot read %1. %2").arg(path, fileErrorText(content.error)));
    static const QRegularExpression emptyLine(R"(\n\s*\n)");
    QStringList paragraphs;
    for (const QString &paragraph : sheetText(content.bytes).split(emptyLine))
        paragraphs << paragraph.simplified();
    return paragraphs;
}

} // namespace

Exit runPolicy(const Invocation &call)
{
    const SnapshotPointer snapshot = call.readText(call.operands(1, 1).front());
    const std::string user = call.value("user").trimmed().toStdString();
    if (const QString objection = call.has("user") ? objectionToReader(*snapshot, user) : QString();
        !objection.isEmpty())
        throw Failure(Exit::Trouble, objection);
    TextPage page = policyPageOf(snapshot, user, call.week(), call.today(), {}, topicsNamed(call.values("without")));
    if (call.has("intro"))
        page.introduction = paragraphsIn(call.value("intro"));
    const QString text = call.has("markdown") ? page.markdown() : page.html();
    if (call.has("json"))
        print(QJsonObject{{"page", text}});
    else
        printBytes(text.toUtf8());
    return Exit::Fine;
}

} // namespace lsb
