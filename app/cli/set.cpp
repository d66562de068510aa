#include "app/cli/commands.h"
#include "model/base/codec.h"
#include "model/base/filewriter.h"
#include "model/base/tr.h"
#include "model/edit/valueedits.h"

namespace lsb {

namespace {

[[noreturn]] void refuse(const QString &reason)
{
    throw Failure(Exit::Negative, reason);
}

bool coversLine(const Snapshot &snapshot, LineRef ref, int number)
{
    return number >= snapshot.lineNumber(ref)
           && number <= snapshot.text(ref.file).lineNumberAt(snapshot.line(ref).whole.end - 1);
}

bool holdsLine(const Snapshot &snapshot, const Entry &entry, int number)
{
    const bool within = entry.first.file == entry.last.file && number >= snapshot.lineNumber(entry.first)
                        && number <= snapshot.lineNumber(entry.last);
    return within || coversLine(snapshot, entry.first, number)
           || std::ranges::any_of(entry.values, [&](const Value &v) { return coversLine(snapshot, v.line, number); });
}

bool isNamed(const Entry &entry, std::string_view name)
{
    return entry.name == name
           || std::ranges::any_of(entry.values, [&](const Value &v) { return isNameOf(entry, v) && v.text == name; });
}

const Entry &findTarget(const Snapshot &snapshot, SectionKind kind, const QString &name, int line)
{
    const std::string wanted = name.toStdString();
    std::vector<const Entry *> found;
    QStringList places;
    for (const Entry &entry : snapshot.liveEntries(kind)) {
        if ((name == "-" ? line > 0 || entry.name.empty() : isNamed(entry, wanted))
            && (line == 0 || holdsLine(snapshot, entry, line))) {
            found.push_back(&entry);
            places << locationOf(snapshot, entry.first);
        }
    }
    const QString section = sectionSpec(kind).name();
    if (found.empty())
        refuse(line > 0 ? Tr::tr("There is no %1 named %2 at line %3.").arg(section, name, QString::number(line))
                        : Tr::tr("There is no %1 named %2.").arg(section, name));
    if (found.size() > 1)
        refuse(Tr::tr("Several entries match (%1). Pick one with --line.").arg(places.join(", ")));
    return *found.front();
}

/// The branch that a line of the entry lies in, a directive counting to the branch that it opens.
int branchAtLine(const Snapshot &snapshot, const Entry &entry, int line)
{
    for (const Value &value : entry.values) {
        if (coversLine(snapshot, value.line, line))
            return value.branch;
    }
    const auto &branches = snapshot.tree.branches;
    const auto opened = std::find_if(branches.begin() + 1, branches.end(), [&](const Branch &b) {
        return b.directive.file == entry.first.file && coversLine(snapshot, b.directive, line);
    });
    return opened == branches.end() ? -1 : int(opened - branches.begin());
}

/// The slot that --line picks among several, or -1.
int slotAtLine(const Snapshot &snapshot, const Entry &entry, const KeySpec &key, int line)
{
    const std::vector<Slot> all = slotsOf(snapshot, entry, key);
    if (line == 0 || all.size() == 1)
        return -1;
    const auto own = [&](const Slot &slot) { return !slot.value || slot.value->spec == &key; };
    auto slot = std::ranges::find_if(
        all, [&](const Slot &s) { return s.value && own(s) && coversLine(snapshot, s.value->line, line); });
    if (slot == all.end()) {
        const int branch = branchAtLine(snapshot, entry, line);
        const auto inBranch = [&](const Slot &s) { return own(s) && s.branch == branch; };
        if (std::ranges::count_if(all, inBranch) == 1)
            slot = std::ranges::find_if(all, inBranch);
    }
    return slot == all.end() ? -1 : int(slot - all.begin());
}

/// A section can have another NAME in each branch. Then a key that is set only under those is not this entry's.
void refuseKeyOfOtherName(const Snapshot &snapshot, const Entry &entry, std::string_view name, const KeySpec &key)
{
    Activity named = Activity::never();
    for (const Value &value : entry.values) {
        if (isNameOf(entry, value) && value.text == name)
            named = named | value.activity;
    }
    const auto values = entry.valuesOf(&key);
    if (values.size() == 1 && named.occurs() != Overlap::Never && !values.front()->activity.isUnknown()
        && values.front()->activity.occurs() != Overlap::Never
        && values.front()->activity.overlaps(named) == Overlap::Never)
        refuse(Tr::tr("%1 is set at %2, where the entry has another name. Pick a branch with --line.")
                   .arg(key.name(), locationOf(snapshot, values.front()->line)));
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

void verify(const Snapshot &after, const Entry &entry, const Change &change)
{
    if (trimmed(change.text).empty()) {
        const bool needed =
            change.key->role == Role::Required && !(entry.kind == SectionKind::Limit && entry.shape == Shape::Row);
        if (needed && entry.valuesOf(change.key).empty())
            refuse(Tr::tr("%1 is required and cannot be cleared.").arg(change.key->name()));
        return;
    }
    const auto values = entry.valuesOf(change.key);
    const auto written =
        std::ranges::find(values, words(change.text), [](const Value *value) { return words(value->text); });
    if (written == values.end())
        refuse(Tr::tr("The value of %1 would not read back as given. To clear a key, write %1= alone.")
                   .arg(change.key->name()));
    const Place line = after.placeOf((*written)->line);
    const Place own = entry.shape == Shape::Row ? after.placeOf((*written)->line, (*written)->text) : line;
    for (const Finding &finding : after.findings) {
        const bool invalid = (finding.severity == Severity::Error && (*written)->state == Value::State::Invalid)
                             || finding.rule == Rule::DashValue || finding.rule == Rule::LoadIndexReserved;
        if (invalid && finding.place.file == own.file && finding.place.range.begin < own.range.end
            && finding.place.range.end > own.range.begin)
            refuse(finding.message());
    }
}

/// The file as it would be, with the entries in the same order.
SnapshotPointer preview(AnalysisRequest request, const Snapshot &before, const Plan &plan)
{
    request.source.bytes = plan.appliedTo(before, 0);
    for (int file = 1; file < std::ssize(before.sources.files); ++file)
        request.source.openFiles.insert(before.sources.files[file].identity, plan.appliedTo(before, file));
    return analyseOrFail(request);
}

void saveAll(const Snapshot &before, const Snapshot &after)
{
    std::vector<int> changed;
    for (int file = 0; file < std::ssize(before.sources.files); ++file) {
        if (before.text(file).bytes() != after.text(file).bytes())
            changed.push_back(file);
    }
    for (auto file = changed.begin(); file != changed.end(); ++file) {
        const SaveResult result = saveFile(before.path(*file), after.text(*file).bytes(), before.text(*file).bytes());
        if (result.ok())
            continue;
        // Half of a new column would break the table.
        for (auto done = changed.begin(); done != file; ++done) {
            if (const SaveResult undone =
                    saveFile(before.path(*done), before.text(*done).bytes(), after.text(*done).bytes());
                !undone.ok())
                complain(undone.message);
        }
        throw Failure(Exit::Trouble, result.message);
    }
}

const Entry &sameEntry(const Snapshot &before, const Entry &entry, const Snapshot &after)
{
    const auto rank = std::count_if(before.entries.begin(), before.entries.begin() + before.indexOf(entry),
                                    std::mem_fn(&Entry::isLive));
    auto live = after.entries | std::views::filter(&Entry::isLive) | std::views::drop(rank);
    if (live.empty() || live.front().shape != entry.shape || live.front().broken)
        refuse(Tr::tr("This change would alter the structure of the file."));
    return live.front();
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
    const AnalysisRequest request = call.request(operands[0]);
    const SectionKind kind = findSection(operands[1].toStdString());
    if (kind == SectionKind::Unknown)
        refuse(Tr::tr("There is no kind of section named %1.").arg(operands[1]));
    std::vector<Change> changes = readChanges(operands.mid(3), kind);

    const SnapshotPointer before = analyseOrFail(request);
    const Entry &entry = findTarget(*before, kind, operands[2], line);
    for (Change &change : changes) {
        change.slot = slotAtLine(*before, entry, *change.key, line);
        if (change.slot < 0)
            refuseKeyOfOtherName(*before, entry, operands[2].toStdString(), *change.key);
    }
    const Plan plan = setValues(*before, entry, changes);
    if (plan.isRefused())
        refuse(plan.refusal);

    const SnapshotPointer after = preview(request, *before, plan);
    const Entry &edited = sameEntry(*before, entry, *after);
    for (const Change &change : changes)
        verify(*after, edited, change);
    saveAll(*before, *after);
    if (call.has("json"))
        print(QJsonObject{{"changed", !plan.replacements.empty()}});
    return Exit::Fine;
}

} // namespace lsb
