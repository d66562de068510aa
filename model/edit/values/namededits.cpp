#include "model/edit/values/namededits.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/batch/selectionbatches.h"
#include "model/edit/ends/enddates.h"
#include "model/edit/text/placement.h"
#include "parser/cells.h"

namespace lsb {

namespace {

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

/// One for each piece of text, however often LSF reads it: the reading that has the most of these keys.
std::vector<const Entry *> entriesAt(const Snapshot &snapshot, const EntryAddress &address,
                                     const std::vector<Change> &changes)
{
    const auto columnsFor = [&](const Entry &entry) {
        const auto hasColumn = [&](const Change &change) {
            return snapshot.headers[entry.header].columnOf(change.key) >= 0;
        };
        return entry.shape == Shape::Row ? std::ranges::count_if(changes, hasColumn) : 0;
    };
    std::vector<const Entry *> found;
    std::map<LineRef, std::size_t> positions;
    for (const Entry &entry : snapshot.liveEntries(address.kind)) {
        const bool fitsName =
            address.name == "-" ? address.line > 0 || entry.name.empty() : isNamed(entry, address.name);
        if (!fitsName || (address.line > 0 && !holdsLine(snapshot, entry, address.line)))
            continue;
        const auto [position, isNew] = positions.try_emplace(entry.first, found.size());
        if (isNew)
            found.push_back(&entry);
        else if (columnsFor(entry) > columnsFor(*found[position->second]))
            found[position->second] = &entry;
    }
    return found;
}

QString objectionToMatches(const Snapshot &snapshot, const EntryAddress &address,
                           const std::vector<const Entry *> &found)
{
    const QString section = sectionSpec(address.kind).name();
    const QString name = toText(address.name);
    if (found.empty() && address.line > 0)
        return Tr::tr("There is no %1 named %2 at line %3.").arg(section, name, QString::number(address.line));
    if (found.empty())
        return Tr::tr("There is no %1 named %2.").arg(section, name);
    QStringList places;
    for (const Entry *entry : found)
        places << snapshot.path(entry->first.file) + ':' + QString::number(snapshot.lineNumber(entry->first));
    return found.size() == 1 ? QString()
                             : Tr::tr("Several entries match (%1). Pick one with --line.").arg(places.join(", "));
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
    const std::vector<ValuePlace> all = valuePlacesOf(snapshot, entry, key);
    if (line == 0 || all.size() == 1)
        return -1;
    const auto own = [&](const ValuePlace &slot) { return !slot.value || slot.value->spec == &key; };
    auto slot = std::ranges::find_if(
        all, [&](const ValuePlace &s) { return s.value && own(s) && coversLine(snapshot, s.value->line, line); });
    if (slot == all.end()) {
        const int branch = branchAtLine(snapshot, entry, line);
        const auto inBranch = [&](const ValuePlace &s) { return own(s) && s.branch == branch; };
        if (std::ranges::count_if(all, inBranch) == 1)
            slot = std::ranges::find_if(all, inBranch);
    }
    return slot == all.end() ? -1 : int(slot - all.begin());
}

/// A section can have another NAME in each branch. Then a key that is set only under those is not this entry's.
QString objectionToKey(const Snapshot &snapshot, const Entry &entry, std::string_view name, const KeySpec &key)
{
    Activity named = Activity::never();
    for (const Value &value : entry.values) {
        if (isNameOf(entry, value) && value.text == name)
            named = named | value.activity;
    }
    const std::vector<const Value *> values = entry.valuesOf(&key);
    if (values.size() != 1 || named.isNever() || values.front()->activity.isNever()
        || values.front()->activity.overlaps(named) != Overlap::Never)
        return {};
    return Tr::tr("%1 is set at %2, where the entry has another name. Pick a branch with --line.")
        .arg(key.name(), snapshot.location(values.front()->line));
}

} // namespace

Plan setValuesAt(const Snapshot &snapshot, const EntryAddress &address, std::vector<Change> changes, Ending ending,
                 QDate lastDay)
{
    const std::vector<const Entry *> found = entriesAt(snapshot, address, changes);
    if (const QString objection = objectionToMatches(snapshot, address, found); !objection.isEmpty())
        return Plan::refused(objection);
    const Entry &entry = *found.front();
    for (Change &change : changes) {
        change.slot = slotAtLine(snapshot, entry, *change.key, address.line);
        const QString objection =
            change.slot < 0 ? objectionToKey(snapshot, entry, address.name, *change.key) : QString();
        if (!objection.isEmpty())
            return Plan::refused(objection);
    }
    Plan plan = setValues(snapshot, entry, changes);
    if (ending == Ending::Never)
        plan.add(removeEndDates(snapshot, entry, changes));
    else if (lastDay.isValid())
        plan.add(moveEndDates(snapshot, entry, changes, lastDay));
    plan.aim.needsValidValues = true;
    return plan;
}

const Entry *lastNamed(const Snapshot &snapshot, SectionKind kind, std::string_view name)
{
    const Entry *last = nullptr;
    for (const Entry &entry : snapshot.liveEntries(kind))
        last = isNamed(entry, name) ? &entry : last;
    return last;
}

Batch addNamed(const Snapshot &snapshot, SectionKind kind, const std::vector<Change> &values, const std::string &after)
{
    const Entry *predecessor = after.empty() ? nullptr : lastNamed(snapshot, kind, after);
    if (!after.empty() && !predecessor)
        return Batch::refused(objectionToMatches(snapshot, {kind, after}, {}));
    const bool isAlwaysRow = sectionSpec(kind).form == Form::Table;
    for (const Entry &entry : snapshot.liveEntries(kind)) {
        if (after.empty() && entry.branch == rootBranch && entry.last.file == 0)
            predecessor = isAlwaysRow ? &entry : &snapshot.sectionOf(entry);
    }
    if (after.empty())
        predecessor = usualPredecessor(snapshot, kind, predecessor);
    std::vector<NewValue> filled;
    for (const Change &value : values) {
        if (!trimmed(value.text).empty())
            filled.emplace_back(value.key, simplified(value.text));
        if (value.key == nameKeyOf(kind) && lastNamed(snapshot, kind, trimmed(value.text)))
            return Batch::refused(
                Tr::tr("There already is a %1 named %2.").arg(sectionSpec(kind).name(), toText(value.text)));
    }
    if (filled.empty())
        return Batch::refused(Tr::tr("Set a value first."));
    std::ranges::stable_partition(filled, [kind](const NewValue &value) { return value.first == nameKeyOf(kind); });
    BatchItem item = BatchItem::adding(predecessor, filled);
    for (const Change &value : values) {
        const auto standsIn = [&](const NewValue &other) { return other.first == value.key->twin(); };
        if (value.key->narrows() && cellContent(trimmed(value.text)).empty() && std::ranges::none_of(filled, standsIn))
            item.plan.aim.foreseen.push_back(
                {SideEffect::HoldsForAll, Tr::tr("%1 is empty, so the new entry holds for %2.")
                                              .arg(value.key->name(), value.key->defaultText())});
    }
    return {{item}};
}

Batch removeNamed(const Snapshot &snapshot, SectionKind kind, const std::vector<std::string> &names)
{
    const std::set<std::string_view> wanted(names.begin(), names.end());
    std::set<std::string_view> met;
    Entries entries;
    for (const Entry &entry : snapshot.liveEntries(kind)) {
        if (wanted.contains(entry.name) && !entry.name.empty()) {
            entries.push_back(&entry);
            met.insert(entry.name);
        }
    }
    Batch batch = removeAll(snapshot, entries);
    for (const std::string &name : names) {
        if (!met.contains(name))
            batch.items.push_back(BatchItem::refused({}, objectionToMatches(snapshot, {kind, name}, {})));
    }
    return batch;
}

} // namespace lsb
