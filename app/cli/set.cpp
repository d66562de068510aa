#include "app/cli/commands.h"
#include "app/cli/editing.h"
#include "model/base/tr.h"
#include "model/edit/namededits.h"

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

} // namespace

Exit runSet(const Invocation &call)
{
    const QStringList operands = call.operands(4, -1);
    const int line = call.value("line").toInt();
    if (call.has("line") && line < 1)
        throw Failure(Exit::Trouble, Tr::tr("--line takes a line number, not \"%1\".").arg(call.value("line")));
    if (operands[0] == "-")
        throw Failure(Exit::Trouble, Tr::tr("set needs a file; it cannot edit standard input."));
    return editFile(call, operands[0], [&](const Snapshot &snapshot) {
        const SectionKind kind = findSection(operands[1].toStdString());
        if (kind == SectionKind::Unknown)
            refuse(Tr::tr("There is no kind of section named %1.").arg(operands[1]));
        return setValuesAt(snapshot, {kind, operands[2].toStdString(), line}, readChanges(operands.mid(3), kind));
    });
}

} // namespace lsb
