#include "model/edit/take/byentries.h"

#include "model/edit/batch/batch.h"
#include "model/edit/entries/rowedits.h"
#include "model/edit/entries/transfer.h"
#include "model/edit/take/frames.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/text/placement.h"
#include "model/structure/comments.h"

namespace lsb {

namespace {

using Entries = std::vector<const Entry *>;

/// One of ours, of the same kind, that stands next to it in their version.
struct Neighbour {
    const Entry *entry = nullptr;
    bool isBehind = false;
};

/// By their entry.
std::map<const Entry *, Neighbour> neighboursOf(const Sides &sides)
{
    std::map<const Entry *, Neighbour> neighbours;
    std::map<SectionKind, const Entry *> last;
    std::map<SectionKind, Entries> waiting;
    for (const EntryPair &pair : sides.diff.pairs) {
        if (pair.entries.after.empty())
            continue;
        const Entry &theirs = pair.shown();
        neighbours[&theirs] = {last[theirs.kind]};
        if (!last[theirs.kind])
            waiting[theirs.kind].push_back(&theirs);
        if (!pair.isInBoth())
            continue;
        for (const Entry *earlier : std::exchange(waiting[theirs.kind], {}))
            neighbours[earlier] = {pair.entries.before.front(), true};
        last[theirs.kind] = pair.entries.before.back();
    }
    return neighbours;
}

/// Above the entry, and the #if blocks around it.
Plan insertAbove(const Snapshot &snapshot, const Entry &entry, const std::string &text)
{
    LineRef top = snapshot.sectionOf(entry).first;
    for (int branch = entry.branch; branch != rootBranch; branch = snapshot.tree.branches[branch].parent)
        top = snapshot.tree.branches[snapshot.tree.blocks[snapshot.tree.branches[branch].block].branches.front()]
                  .directive;
    return insertLines(snapshot, top.file, snapshot.line(firstLeadingComment(snapshot, top)).whole.begin, text + '\n');
}

/// Empty if more than its values and the comments around it would have to come along.
std::vector<NewValue> plainValuesOf(const Snapshot &snapshot, const Entries &entries)
{
    const Entry &entry = *entries.front();
    if (entries.size() > 1 || entry.branch != rootBranch || entry.broken || entry.incomplete
        || (entry.shape != Shape::Row && !innerComments(snapshot, entry).empty()))
        return {};
    // A row without an amount does nothing, whereas such a section is an error.
    if (entry.kind == SectionKind::Limit && std::ranges::none_of(entry.values, &Value::isResource))
        return {};
    std::vector<NewValue> values;
    for (const Value &value : entry.values) {
        if (!value.spec || !value.isFilled() || value.branch != rootBranch || entry.valuesOf(value.spec).size() > 1)
            return {};
        values.emplace_back(value.spec, simplified(value.text));
    }
    return values;
}

bool fitsBehind(const Snapshot &snapshot, const Entry *row, const std::vector<NewValue> &values)
{
    const auto hasColumn = [&](const NewValue &value) {
        return snapshot.headers[row->header].columnOf(value.first) >= 0;
    };
    return row && !row->broken && lineForRow(snapshot, *row).isValid() && std::ranges::all_of(values, hasColumn);
}

Plan addRowFor(const Sides &sides, const Entry &theirs, const Entry &behind, const std::vector<NewValue> &values)
{
    const Header &header = sides.ours.headers[behind.header];
    std::vector<std::string> cells(header.columns.size(), "-");
    for (const auto &[key, text] : values)
        cells[header.columnOf(key)] = asCell(*key, text);
    std::string row = rowLike(sides.ours, header.line, cells);
    for (const LineRef line : innerComments(sides.theirs, theirs))
        row.insert(row.size() - 1, "  " + std::string(sides.theirs.line(line).comment));
    const LineRef after = lineForRow(sides.ours, behind);
    return insertLines(sides.ours, after.file, sides.ours.line(after).whole.end,
                       commentLines(sides.theirs, leadingComments(sides.theirs, theirs)) + row);
}

Plan addEntry(const Sides &sides, const Entries &theirs, const Neighbour &neighbour)
{
    const Snapshot &ours = sides.ours;
    const Entry &entry = *theirs.front();
    // Pools take their hosts in the order of the file.
    if (entry.kind == SectionKind::Pool && neighbour.isBehind)
        return insertAbove(ours, *neighbour.entry, transferText(sides.theirs, theirs));
    const std::vector<NewValue> values = plainValuesOf(sides.theirs, theirs);
    if (values.empty())
        return insertSections(ours, transferText(sides.theirs, theirs), neighbour.entry, -1);
    if (fitsBehind(ours, neighbour.entry, values))
        return addRowFor(sides, entry, *neighbour.entry, values);

    Plan plan = addSection(ours, entry.kind, values, neighbour.entry);
    for (Replacement &replacement : plan.replacements) {
        const std::size_t begin = replacement.text.find("Begin");
        if (begin == std::string::npos)
            continue;
        QByteArray comments = QByteArray::fromStdString(commentLines(sides.theirs, remarksOf(sides.theirs, entry)));
        comments.replace("\n", ours.text(replacement.place.file).lineEndAt(replacement.place.range.begin));
        replacement.text.insert(replacement.text.rfind('\n', begin) + 1, comments.toStdString());
    }
    return plan;
}

/// Removes the frames whose lines are all that the plan would leave of them.
Plan withoutEmptyFrames(const Snapshot &snapshot, Plan plan)
{
    std::set<LineRef> gone;
    for (const Replacement &removal : plan.replacements) {
        const auto [file, range] = removal.place;
        for (LineRef ref = snapshot.lineAt(file, range.begin);
             range.size() > 0 && ref <= snapshot.lineAt(file, range.end - 1); ++ref.line)
            gone.insert(ref);
    }
    for (const Frame &frame : framesOf(snapshot)) {
        bool isEmpty = frame.lines.size() > 1 && gone.contains(frame.entries.front()->first);
        for (LineRef ref = frame.lines.front(); isEmpty && ref < frame.lines.back(); ++ref.line)
            isEmpty = gone.contains(ref) || snapshot.line(ref).kind == LineKind::Blank
                      || std::ranges::count(frame.lines, ref) > 0;
        for (const LineRef line : frame.lines) {
            if (isEmpty && gone.insert(line).second)
                plan.add(removeCode(snapshot, line));
        }
    }
    return plan;
}

Plan removeEntries(const Snapshot &snapshot, Entries entries)
{
    std::ranges::sort(entries);
    Plan plan;
    for (const Entry *entry : outermost(snapshot, entries))
        plan.add(removeEntry(snapshot, *entry));
    return withoutEmptyFrames(snapshot, plan);
}

} // namespace

Plan addLacking(const Sides &sides)
{
    const std::map<const Entry *, Neighbour> neighbours = neighboursOf(sides);
    Plan plan;
    for (const EntryPair &pair : sides.open) {
        if (pair.entries.before.empty())
            plan.add(addEntry(sides, pair.entries.after, neighbours.at(&pair.shown())));
    }
    const Entry *last = nullptr;
    for (const Entry &entry : sides.ours.entries)
        last = entry.isExpectation() && entry.first.file == 0 ? &entry : last;
    for (const auto &[own, other] : sides.expectations) {
        const int offset = last ? sides.ours.line(last->first).whole.end : int(sides.ours.text(0).bytes().size());
        if (other)
            plan.add(insertLines(sides.ours, 0, offset, commentLines(sides.theirs, {other->first})));
    }
    return plan;
}

Plan removeSurplus(const Sides &sides)
{
    Entries entries;
    for (const EntryPair &pair : sides.open) {
        if (pair.entries.after.empty())
            std::ranges::copy(pair.entries.before, std::back_inserter(entries));
    }
    for (const auto &[own, other] : sides.expectations) {
        if (own)
            entries.push_back(own);
    }
    return removeEntries(sides.ours, entries);
}

Plan replaceEntries(const Sides &sides)
{
    Plan plan;
    Entries going;
    for (const EntryPair &pair : sides.open | std::views::filter(&EntryPair::isInBoth)) {
        const std::string text = transferText(sides.theirs, pair.entries.after);
        std::vector<LineRef> remarks;
        for (const Entry *entry : outermost(sides.ours, pair.entries.before)) {
            going.push_back(entry);
            std::ranges::copy_if(remarksOf(sides.ours, *entry), std::back_inserter(remarks), [&](LineRef line) {
                return !contains(text, std::string(sides.ours.line(line).comment) + '\n');
            });
        }
        plan.add(insertSections(sides.ours, commentLines(sides.ours, remarks) + text, pair.entries.before.front(), -1));
    }
    return plan.add(removeEntries(sides.ours, going));
}

Plan movePool(const Sides &sides)
{
    Entries wanted;
    for (const EntryPair &pair : sides.diff.pairs) {
        if (pair.isInBoth() && pair.shown().kind == SectionKind::Pool)
            wanted.push_back(pair.entries.before.front());
    }
    Entries present = wanted;
    std::ranges::sort(present);
    const auto [pool, place] = std::ranges::mismatch(wanted, present);
    if (pool == wanted.end())
        return {};
    if (Plan plan = moveBefore(sides.ours, **pool, **place); !plan.isRefused())
        return plan;
    return insertAbove(sides.ours, **place, transferText(sides.ours, {*pool})).add(removeEntries(sides.ours, {*pool}));
}

} // namespace lsb
