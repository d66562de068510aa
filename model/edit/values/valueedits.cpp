#include "model/edit/values/valueedits.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/entries/rowedits.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/values/expectationedits.h"
#include "model/structure/temporaryvalues.h"
#include "parser/cells.h"

#include <set>

namespace lsb {

namespace {

Plan addKey(const Snapshot &snapshot, const Entry &entry, const Change &change, int branch)
{
    AssignmentStyle style = AssignmentStyle::of(snapshot, entry);
    // A key that is cleared for a while has kept its place.
    for (const TemporaryValue &cleared : temporaryValuesOf(snapshot, entry)) {
        if (cleared.key != firstOfPair(change.key) || cleared.branch != branch || !cleared.values.empty())
            continue;
        const LineRef mark = cleared.marks.front()->line;
        style.indentation = indentationOf(snapshot.text(mark.file), snapshot.line(mark));
        return insertLines(snapshot, mark.file, snapshot.line(mark).whole.end,
                           style.line(change.key->spelling, simplified(change.text)));
    }
    const std::string line = style.line(change.key->spelling, simplified(change.text));
    if (branch != entry.branch) {
        const LineRef directive = snapshot.tree.branches[branch].directive;
        return insertLines(snapshot, directive.file, snapshot.line(directive).whole.end, line);
    }
    const LineRef after = change.key->key == Key::Name ? entry.first : lastBodyLine(snapshot, entry);
    return insertLines(snapshot, after.file, snapshot.line(after).whole.end, line);
}

Plan renameKey(const Snapshot &snapshot, const Entry &entry, const Value &value, const KeySpec &key)
{
    const AssignmentStyle style = AssignmentStyle::of(snapshot, entry);
    const std::string_view code = snapshot.line(value.line).code;
    if (style.column == 0)
        return Plan::replacing(snapshot.placeOf(value.line, value.keyText), std::string(key.spelling));
    return Plan::replacing(snapshot.placeOf(value.line, code.substr(0, code.find('='))),
                           std::string(key.spelling) + style.gapAfter(key.spelling));
}

Plan changeLine(const Snapshot &snapshot, const Entry &entry, const Change &change, const ValuePlace &slot)
{
    const bool clears = trimmed(change.text).empty();
    if (!slot.value)
        return clears ? Plan() : addKey(snapshot, entry, change, slot.branch);
    const Value &value = *slot.value;
    if (clears)
        return removeCode(snapshot, value.line);
    if (value.state == Value::State::Missing) {
        return Plan::replacing(
            snapshot.placeOf(value.line),
            AssignmentStyle::of(snapshot, entry).code(change.key->spelling, simplified(change.text)));
    }
    Plan plan = replaceWords(snapshot, value.line, value.text, change.text);
    if (value.spec != change.key)
        plan.add(renameKey(snapshot, entry, value, *change.key));
    return plan;
}

/// Whether a name that the list included is excluded from all now, which lets everyone else in.
bool turnsInsideOut(std::string_view old, std::string_view text)
{
    const ListedNames before = parseNames(old);
    const ListedNames after = parseNames(text);
    const auto wasIncluded = [&](const ListedName &listed) {
        return listed.isExcluded() && std::ranges::count(before, listed.name, &ListedName::text) > 0;
    };
    return !namesAll(before) && namesAll(after) && std::ranges::any_of(after, wasIncluded);
}

/// What is typed into a key is meant. What follows from leaving a key out is not.
void declareIntentions(const Change &change, const Value *old, Aim &aim)
{
    const bool clears = trimmed(change.text).empty();
    if (change.key->isResource() || (change.key->kind == ValueKind::Windows && !clears)) {
        aim.intend(SideEffect::SwitchesOff);
        aim.intend(SideEffect::WidensTimes);
    }
    if (clears)
        return;
    aim.intend(SideEffect::SharesCounter, change.key);
    if (!old || !turnsInsideOut(old->text, change.text))
        aim.intend(SideEffect::WidensScope, change.key);
}

/// Under another header, the same cell may be another key's.
bool readsAlike(const Snapshot &snapshot, const Entry &entry, const Entry &reading,
                const std::vector<WantedValue> &values)
{
    return entry.shape != Shape::Row || std::ranges::all_of(values, [&](const WantedValue &value) {
               return snapshot.headers[entry.header].columnOf(value.key)
                      == snapshot.headers[reading.header].columnOf(value.key);
           });
}

std::optional<ValuePlace> slotFor(const Snapshot &snapshot, const Entry &entry, const Change &change)
{
    if (change.slot >= 0) {
        const std::vector<ValuePlace> all = valuePlacesOf(snapshot, entry, *change.key);
        return change.slot < std::ssize(all) ? std::optional(all[change.slot]) : std::nullopt;
    }
    const std::vector<const Value *> values = entry.valuesOf(change.key);
    if (values.size() > 1)
        return std::nullopt;
    return ValuePlace{values.empty() ? nullptr : values.front(), entry.branch};
}

/// The directive of an #else in which the value stands alone. Invalid otherwise.
LineRef elseOfOnly(const Snapshot &snapshot, const Entry &entry, const Value &value)
{
    const Branch &branch = snapshot.tree.branches[value.branch];
    if (value.branch <= entry.branch || branch.condition || value.line.file != branch.directive.file)
        return {};
    const bool isAlone = value.line.line == branch.directive.line + 1 && branch.closer.line == value.line.line + 1;
    return isAlone ? branch.directive : LineRef();
}

/// A key that is cleared while its twin is set gives the twin its place.
std::vector<Change> withTwinsJoined(const Snapshot &snapshot, const Entry &entry, std::vector<Change> changes)
{
    for (std::size_t index = changes.size(); index-- > 0;) {
        const Change &cleared = changes[index];
        const auto twin = std::ranges::find(changes, cleared.key->twin(), &Change::key);
        if (!trimmed(cleared.text).empty() || twin == changes.end() || !entry.valuesOf(twin->key).empty())
            continue;
        if (const std::optional<ValuePlace> place = slotFor(snapshot, entry, cleared); place && place->value) {
            twin->slot = slotOf(snapshot, entry, place->value);
            changes.erase(changes.begin() + std::ptrdiff_t(index));
        }
    }
    return changes;
}

} // namespace

Plan setValues(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes)
{
    PendingCells pending;
    Plan plan = setValuesDeferringCells(snapshot, entry, changes, pending);
    return plan.add(writeCells(snapshot, pending));
}

Plan writeCells(const Snapshot &snapshot, const PendingCells &pending)
{
    Plan plan;
    for (const auto &[header, rows] : pending)
        plan.add(setCells(snapshot, rows));
    return plan;
}

Plan setValuesDeferringCells(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes,
                             PendingCells &pending)
{
    if (const QString reason = readOnlyReason(snapshot, entry); !reason.isEmpty())
        return Plan::refused(reason);
    Plan plan;
    Fate fate{Fate::Kind::Set};
    std::vector<CellChange> cells;
    for (const Change &change : withTwinsJoined(snapshot, entry, changes)) {
        Q_ASSERT(change.key->section == entry.kind);
        const std::optional<ValuePlace> slot = slotFor(snapshot, entry, change);
        if (!slot)
            return Plan::refused(
                Tr::tr("%1 has several values in this entry. Pick one by its line.").arg(change.key->name()));
        const Value *old = slot->value;
        const bool hasValue = old && old->spec == change.key && old->state != Value::State::Missing;
        if (hasValue && words(old->text) == words(change.text))
            continue;
        if (const QString objection = structuralObjection(entry, change.text); !objection.isEmpty())
            return Plan::refused(objection);
        fate.values.push_back({change.key, simplified(change.text), old ? int(old - entry.values.data()) : -1});
        declareIntentions(change, old, plan.aim);
        if (entry.shape == Shape::Row)
            cells.push_back({change.key, simplified(change.text), old ? old->spec : change.key, change.isBare});
        else if (entry.isExpectation())
            plan.add(changeExpectation(snapshot, entry, change, old));
        else
            plan.add(changeLine(snapshot, entry, change, *slot));
    }
    for (const Entry *reading : snapshot.readingsOf(entry)) {
        if (readsAlike(snapshot, entry, *reading, fate.values))
            plan.aim.fates.emplace(reading, fate);
    }
    // To say what must hold is meant, even where it does not hold yet.
    if (entry.isExpectation())
        plan.aim.intend(SideEffect::BreaksOwnExpectation);
    if (!cells.empty())
        pending[entry.header].push_back({&entry, cells});
    return plan;
}

Plan setField(const Snapshot &snapshot, const Entry &entry, const Change &change)
{
    const std::optional<ValuePlace> slot = slotFor(snapshot, entry, change);
    const Value *old = slot ? slot->value : nullptr;
    const bool losesNames =
        old && old->isFilled() && withoutParentheses(old->text) != "all" && trimmed(change.text).empty();
    if (!losesNames || old->spec->role != Role::EachConsumer) {
        Plan plan = setValues(snapshot, entry, {change});
        const LineRef emptied = old && trimmed(change.text).empty() ? elseOfOnly(snapshot, entry, *old) : LineRef();
        return emptied.isValid() ? plan.add(removeCode(snapshot, emptied)) : plan;
    }
    Plan plan = setValues(snapshot, entry, {{old->spec, "all", change.slot}});
    plan.aim.withdraw(SideEffect::WidensScope);
    return plan;
}

QString structuralObjection(const Entry &entry, std::string_view text)
{
    if (contains(text, "#"))
        return Tr::tr("A value cannot hold #: LSF would take the rest of the line for a comment.");
    if (containsAny(text, std::string_view("\n\r\0", 3)))
        return Tr::tr("A value cannot hold a line break or a NUL.");
    if (std::ranges::any_of(words(text), [](std::string_view word) { return word.ends_with('\\'); }))
        return Tr::tr("A word cannot end in a backslash: at the end of a line, LSF would join the next one to it.");
    if (entry.shape != Shape::Row)
        return {};
    const std::string cell = '(' + std::string(text) + ')';
    if (const Cells cells = splitCells(cell); cells.unclosed || cells.cells.size() != 1)
        return Tr::tr("The parentheses in a table cell must come in pairs.");
    return {};
}

QString readOnlyReason(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.commentedOut)
        return Tr::tr("This entry is commented out, so LSF does not read it.");
    if (entry.kind == SectionKind::Unknown)
        return Tr::tr("lsbedit does not know this section. Edit it in the text.");
    if (QString objection = objectionToBranches(snapshot, entry); !objection.isEmpty())
        return objection;
    if (entry.broken && entry.isExpectation())
        return Tr::tr("This expectation is not understood. Fix it in the text first.");
    if (entry.broken)
        return Tr::tr("The cells of this row do not fit its header. Fix it in the text first.");
    if (entry.shape == Shape::Table)
        return Tr::tr("Choose a row of this table.");
    return {};
}

} // namespace lsb
