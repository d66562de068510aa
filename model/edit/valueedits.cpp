#include "model/edit/valueedits.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/extents.h"
#include "model/edit/layout.h"
#include "model/edit/rowedits.h"
#include "parser/cells.h"

#include <set>

namespace lsb {

namespace {

Plan addKey(const Snapshot &snapshot, const Entry &entry, const Change &change, int branch)
{
    const std::string line = AssignmentStyle::of(snapshot, entry).line(change.key->spelling, simplified(change.text));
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

Plan changeLine(const Snapshot &snapshot, const Entry &entry, const Change &change, const Slot &slot)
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
    return value.spec == change.key ? plan : plan.add(renameKey(snapshot, entry, value, *change.key));
}

std::optional<Slot> slotFor(const Snapshot &snapshot, const Entry &entry, const Change &change)
{
    if (change.slot >= 0) {
        const std::vector<Slot> all = slotsOf(snapshot, entry, *change.key);
        return change.slot < std::ssize(all) ? std::optional(all[change.slot]) : std::nullopt;
    }
    const std::vector<const Value *> values = entry.valuesOf(change.key);
    if (values.size() > 1)
        return std::nullopt;
    return Slot{values.empty() ? nullptr : values.front(), entry.branch};
}

} // namespace

std::vector<Slot> slotsOf(const Snapshot &snapshot, const Entry &entry, const KeySpec &key)
{
    std::vector<Slot> found;
    std::set<int> filled;
    for (const Value &value : entry.values) {
        if (!value.spec || (value.spec != &key && value.spec != key.twin()))
            continue;
        found.push_back({&value, value.branch});
        for (int branch = value.branch; branch > entry.branch && filled.insert(branch).second;)
            branch = snapshot.tree.branches[branch].parent;
    }
    // The other branches of each block that sets the key.
    for (const int branch : std::set(filled)) {
        for (const int sibling : snapshot.tree.blocks[snapshot.tree.branches[branch].block].branches) {
            if (filled.insert(sibling).second)
                found.push_back({nullptr, sibling});
        }
    }
    std::ranges::stable_sort(found, {}, &Slot::branch);
    return found.empty() ? std::vector<Slot>{{nullptr, entry.branch}} : found;
}

Plan setValues(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes)
{
    Plan plan = Plan::refused(readOnlyReason(snapshot, entry));
    std::vector<CellChange> cells;
    for (const Change &change : changes) {
        const std::optional<Slot> slot = slotFor(snapshot, entry, change);
        if (!slot)
            return Plan::refused(
                Tr::tr("%1 has several values in this entry. Pick one by its line.").arg(change.key->name()));
        const Value *old = slot->value;
        if (old && old->spec == change.key && old->state != Value::State::Missing
            && words(old->text) == words(change.text))
            continue;
        plan.add(Plan::refused(structuralObjection(entry, change.text)));
        if (plan.isRefused())
            break;
        if (entry.shape == Shape::Row)
            cells.push_back({change.key, simplified(change.text), old ? old->spec : change.key});
        else
            plan.add(changeLine(snapshot, entry, change, *slot));
    }
    return cells.empty() || plan.isRefused() ? plan : setCells(snapshot, entry, cells);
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
    if (entry.broken)
        return Tr::tr("The cells of this row do not fit its header. Fix it in the text first.");
    if (entry.shape == Shape::Table)
        return Tr::tr("Choose a row of this table.");
    return {};
}

QString wideningWarning(const KeySpec &key)
{
    if (key.kind == ValueKind::Windows)
        return Tr::tr("Without a time window, this entry holds all week.");
    if (key.kind != ValueKind::Names || key.key == Key::Other)
        return {};
    return Tr::tr("With %1 empty, this entry does not stop holding. It falls back to the default: %2.")
        .arg(key.name(), key.defaultText());
}

} // namespace lsb
