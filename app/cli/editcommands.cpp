#include "app/cli/commands.h"
#include "app/cli/editing.h"
#include "model/ask/assist/uses.h"
#include "model/base/codec.h"
#include "model/base/filereader.h"
#include "model/base/tr.h"
#include "model/edit/batch/cleaning.h"
#include "model/edit/batch/namebatches.h"
#include "model/edit/batch/sheetimport.h"
#include "model/edit/fixes/fixbatch.h"
#include "model/edit/take/taking.h"
#include "model/edit/values/namededits.h"
#include "model/rules/capwords.h"

namespace lsb {

namespace {

[[noreturn]] void refuse(const QString &reason)
{
    throw Failure(Exit::Negative, reason);
}

std::vector<Change> readChanges(const QStringList &assignments, SectionKind kind)
{
    std::vector<Change> changes;
    for (const QString &assignment : assignments) {
        const qsizetype equals = assignment.indexOf('=');
        if (equals < 1)
            throw Failure(Exit::Trouble, Tr::tr("\"%1\" is not of the form KEY=VALUE.").arg(assignment));
        const QString name = assignment.left(equals).trimmed();
        const KeySpec *key = findKey(kind, name.toStdString());
        if (!key)
            refuse(Tr::tr("%1 has no key %2.").arg(sectionSpec(kind).name(), name));
        if (std::ranges::count(changes, key, &Change::key) > 0)
            refuse(Tr::tr("%1 is given twice.").arg(key->name()));
        if (assignment.contains(QChar::ReplacementCharacter))
            refuse(Tr::tr("The value of %1 is not UTF-8.").arg(key->name()));
        changes.push_back({key, assignment.mid(equals + 1).toStdString()});
    }
    return changes;
}

Domain kindNamed(const QString &id)
{
    QStringList ids;
    for (const NameKind &kind : nameKinds()) {
        if (toText(kind.id) == id)
            return kind.domain;
        ids << toText(kind.id);
    }
    throw Failure(Exit::Trouble, Tr::tr("There is no kind of name %1. Use one of %2.").arg(id, ids.join(", ")));
}

/// Items that need consent are refused for this reason unless the option gives it.
Batch withConsent(Batch batch, bool isGiven, const QString &reason)
{
    for (BatchItem &item : batch.items) {
        if (item.needsConsent && !isGiven)
            item.objection = reason;
    }
    return batch;
}

Batch orUnused(Batch batch, const QString &name)
{
    if (batch.items.empty())
        batch.remarks.prepend(Tr::tr("No entry uses %1 as a name of this kind.").arg(name));
    return batch;
}

} // namespace

Exit runSet(const Invocation &call)
{
    const QStringList operands = call.operands(4, -1);
    const int line = call.value("line").toInt();
    if (call.has("line") && line < 1)
        throw Failure(Exit::Trouble, Tr::tr("--line takes a line number, not \"%1\".").arg(call.value("line")));

    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        const SectionKind kind = sectionNamed(operands[1]);
        return Batch{{{.plan = setValuesAt(snapshot, {kind, operands[2].toStdString(), line},
                                           readChanges(operands.mid(3), kind), call.ending(), call.lastDay())}}};
    });
}

Exit runAdd(const Invocation &call)
{
    const QStringList operands = call.operands(3, -1);
    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        const SectionKind kind = sectionNamed(operands[1]);
        return addNamed(snapshot, kind, readChanges(operands.mid(2), kind), call.value("after").toStdString());
    });
}

Exit runDelete(const Invocation &call)
{
    const QStringList operands = call.operands(3, -1);
    std::vector<std::string> names;
    std::ranges::transform(operands.begin() + 2, operands.end(), std::back_inserter(names), &QString::toStdString);
    return editFile(call, operands[0],
                    [&](const Snapshot &snapshot) { return removeNamed(snapshot, sectionNamed(operands[1]), names); });
}

Exit runTake(const Invocation &call)
{
    const QStringList operands = call.operands(3, -1);
    if (call.has("from") == call.has("rev"))
        throw Failure(Exit::Trouble, Tr::tr("Name the other version with either --from or --rev."));
    std::vector<std::string> names;
    std::ranges::transform(operands.begin() + 2, operands.end(), std::back_inserter(names), &QString::toStdString);
    // A pipe can be read only once, and an edit may need several attempts.
    SnapshotPointer theirs;
    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        const SectionKind kind = sectionNamed(operands[1]);
        theirs = theirs ? theirs : call.readOtherVersion(snapshot);
        return Batch{{{.plan = takeNamed(snapshot, theirs, kind, names)}}};
    });
}

Exit runRename(const Invocation &call)
{
    const QStringList operands = call.operands(4, 4);
    const Domain domain = kindNamed(operands[1]);
    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        return orUnused(renameEverywhere(snapshot, domain, operands[2].toStdString(), operands[3].toStdString()),
                        operands[2]);
    });
}

Exit runRetire(const Invocation &call)
{
    const QStringList operands = call.operands(3, 3);
    const Domain domain = kindNamed(operands[1]);
    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        const Batch batch = orUnused(retireEverywhere(snapshot, domain, operands[2].toStdString()), operands[2]);
        return withConsent(batch, call.has("delete-emptied"),
                           Tr::tr("Nobody would be left. Add --delete-emptied to delete the entry."));
    });
}

Exit runImport(const Invocation &call)
{
    const QStringList operands = call.operands(2, 2);
    const FileContent content = readInput(operands[1]);
    if (content.error != 0)
        throw Failure(Exit::Trouble, Tr::tr("Cannot read %1. %2").arg(operands[1], fileErrorText(content.error)));
    const Sheet sheet = Sheet::pick(Sheet::allIn(content.bytes), call.value("sheet"));
    if (sheet.isPastLimit)
        throw Failure(Exit::Trouble, Tr::tr("Cannot read %1. %2").arg(operands[1], sheet.error));
    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        const Entry *near =
            call.has("after") ? lastNamed(snapshot, SectionKind::Limit, call.value("after").toStdString()) : nullptr;
        if (call.has("after") && !near)
            refuse(Tr::tr("There is no %1 named %2.").arg(sectionSpec(SectionKind::Limit).name(), call.value("after")));
        return withConsent(importSheet(snapshot, sheet, near), call.has("add"),
                           Tr::tr("It fits no limit. Add --add if it is meant as a new one."));
    });
}

Exit runExport(const Invocation &call)
{
    const SnapshotPointer snapshot = call.readText(call.operands(1, 1).front());
    printBytes(writeCsv(exportLimits(*snapshot)).toUtf8());
    std::ranges::for_each(gapsInExport(*snapshot), complain);
    return Exit::Fine;
}

Exit runFix(const Invocation &call)
{
    const QStringList rules = call.values("rule");
    for (const QString &rule : rules) {
        if (!allRuleIds().contains(rule))
            throw Failure(Exit::Trouble, Tr::tr("There is no rule %1.").arg(rule));
    }
    return editFile(call, call.operands(1, 1).front(),
                    [&](const Snapshot &snapshot) { return fixAll(snapshot, rules); });
}

Exit runClean(const Invocation &call)
{
    return editFile(call, call.operands(1, 1).front(), [&](const Snapshot &snapshot) {
        Batch batch = cleanUp(snapshot, call.today());
        QStringList told;
        for (const BatchItem &item : batch.items) {
            if (item.needsConsent)
                batch.remarks << Tr::tr("%1 may be out of date, and stays. %2").arg(item.title, item.reason);
            else
                told << item.title + ": " + arrowText(item.before, item.after) + ". " + item.reason;
        }
        std::erase_if(batch.items, std::mem_fn(&BatchItem::needsConsent));
        told << (told.isEmpty()
                     ? Tr::tr("Nothing was found to clean up.")
                     : Tr::tr(
                           "Proved: together, these changes move no ceiling, for any job at any minute of the week."));
        batch.remarks = told + batch.remarks;
        return batch;
    });
}

} // namespace lsb
