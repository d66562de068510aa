#include "model/edit/entries/structureedits.h"

#include "model/base/tr.h"
#include "model/edit/entries/freshnames.h"
#include "model/edit/entries/rowedits.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/text/placement.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/expectationline.h"

#include <array>

namespace lsb {

namespace {

bool isBlankAt(const Snapshot &snapshot, int file, int offset)
{
    const SourceText &source = snapshot.text(file);
    return offset >= 0 && offset < source.bytes().size() && !source.lines().empty()
           && source.lines()[source.lineAt(offset)].kind == LineKind::Blank;
}

const Entry *styleModel(const Snapshot &snapshot, const Entry *near)
{
    const auto fits = [](const Entry &e) { return e.shape == Shape::Horizontal && !e.values.empty(); };
    const auto before = std::make_reverse_iterator(near ? snapshot.entries.begin() + snapshot.indexOf(*near) + 1
                                                        : snapshot.entries.end());
    if (const auto found = std::find_if(before, snapshot.entries.rend(), fits); found != snapshot.entries.rend())
        return &*found;
    const auto found = std::ranges::find_if(snapshot.entries, fits);
    return found == snapshot.entries.end() ? nullptr : &*found;
}

std::string newTable(const SectionSpec &section, const std::string &name, const std::string &indentation)
{
    constexpr int nameWidth = 16;
    constexpr int columnWidth = 10;
    std::string header(nameKeyOf(section.kind)->spelling);
    std::string row = name;
    int column = nameWidth;
    for (const Preset &preset : section.presets) {
        if (preset.key == Key::Other)
            continue;
        header += padding(widthOf(header), column).append(findKey(section.kind, preset.key)->spelling);
        row += padding(widthOf(row), column).append(preset.text.empty() ? "-" : preset.text);
        column += columnWidth;
    }
    return indentation + header + '\n' + indentation + row + '\n';
}

std::string newTable(const std::vector<NewValue> &values, const std::string &indentation)
{
    std::string header;
    std::string row;
    for (const auto &[key, text] : values) {
        const int column = std::max(widthOf(header), widthOf(row)) + 2;
        header += (header.empty() ? "" : padding(widthOf(header), column)) + std::string(key->spelling);
        row += (row.empty() ? "" : padding(widthOf(row), column)) + asCell(*key, text);
    }
    return indentation + header + '\n' + indentation + row + '\n';
}

using BodyWriter = std::function<std::string(const AssignmentStyle &)>;

/// In the style of its neighbours.
Plan addFramed(const Snapshot &snapshot, SectionKind kind, Shape shape, const Entry *near, const BodyWriter &writeBody)
{
    const Entry *model = styleModel(snapshot, near);
    const std::string indentation(model ? indentationOf(snapshot.text(model->first.file), snapshot.line(model->first))
                                        : "");
    const std::string section(sectionSpec(kind).spelling);
    const std::string head = indentation + "Begin " + section + '\n';
    const std::string body = writeBody(model ? AssignmentStyle::of(snapshot, *model) : AssignmentStyle());
    const std::size_t focus = shape == Shape::Table ? head.size() + body.find('\n') + 1 : 0;
    return insertSections(snapshot, head + body + indentation + "End " + section + '\n', near, int(focus));
}

Plan adding(Plan plan)
{
    plan.aim.addsEntries = true;
    return plan;
}

int offsetIn(const Snapshot &snapshot, const Entry &entry, Place extent)
{
    return snapshot.line(entry.first).whole.begin - extent.range.begin;
}

std::string textOf(const Snapshot &snapshot, Place place)
{
    return std::string(snapshot.text(place.file).text(place.range));
}

/// Writes moved lines so that their comments do not become part of the file's opening block.
Plan putLines(const Snapshot &snapshot, Place place, const std::string &lines, int focus)
{
    const SourceText &source = snapshot.text(place.file);
    const auto above = std::span(source.lines()).first(source.lineAt(place.range.begin));
    const bool joinsOpening = trimmed(lines).starts_with("# ")
                              && std::ranges::all_of(above, [](const Line &l) { return l.kind == LineKind::Comment; });
    const std::string gap(joinsOpening ? source.lineEndAt(place.range.begin) : "");
    return replaceLines(snapshot, place, gap + lines, focus < 0 ? -1 : focus + int(gap.size()));
}

/// The whole #if block that starts or ends at this line.
std::optional<Place> blockAt(const Snapshot &snapshot, LineRef ref)
{
    for (const Block &block : snapshot.tree.blocks) {
        const LineRef first = snapshot.tree.branches[block.branches.front()].directive;
        if ((first == ref || block.endif == ref) && first.file == block.endif.file && !block.crossesSection)
            return placeOfLines(snapshot, firstLeadingComment(snapshot, first), block.endif);
    }
    return std::nullopt;
}

std::optional<Place> neighbourOf(const Snapshot &snapshot, const Entry &entry, Direction direction)
{
    const bool up = direction == Direction::Up;
    const int count = int(snapshot.text(entry.first.file).lines().size());
    LineRef ref = up ? entry.first : entry.last;
    for (ref.line += int(direction); ref.line >= 0 && ref.line < count; ref.line += int(direction)) {
        const LineKind kind = snapshot.line(ref).kind;
        const Entry *owner = snapshot.entryAt(ref);
        if (owner && (owner->shape == Shape::Row) == (entry.shape == Shape::Row)) {
            if (!objectionToMoving(snapshot, *owner).isEmpty())
                break;
            return extentOf(snapshot, *owner);
        }
        if (kind == LineKind::Include)
            return placeOfLines(snapshot, firstLeadingComment(snapshot, ref), ref);
        if (kind == (up ? LineKind::Endif : LineKind::If))
            return blockAt(snapshot, ref);
        if (kind != LineKind::Blank && kind != LineKind::Comment)
            break;
    }
    return std::nullopt;
}

bool holdsHeader(const Snapshot &snapshot, const Entry &row, Place place)
{
    return row.shape == Shape::Row
           && std::ranges::any_of(snapshot.headersOf(snapshot.entries[row.table]), [&](const Header &h) {
                  return h.line.file == place.file && place.range.contains(snapshot.line(h.line).whole.begin);
              });
}

} // namespace

Plan unfinished(Plan plan)
{
    plan.aim.intend(SideEffect::AddsError);
    return plan;
}

Plan insertSections(const Snapshot &snapshot, const std::string &text, const Entry *near, int focus)
{
    if (snapshot.text(0).isBinary())
        return Plan::refused(Tr::tr("This file is not a text file."));
    const LineRef after = lineForSection(snapshot, near);
    const int file = after.isValid() ? after.file : 0;
    const int offset = after.isValid() ? snapshot.line(after).whole.end : int(snapshot.text(0).bytes().size());
    const std::string gap = snapshot.text(file).lines().empty() || isBlankAt(snapshot, file, offset - 1) ? "" : "\n";
    return adding(insertLines(snapshot, file, offset, gap + text, focus < 0 ? -1 : int(gap.size()) + focus));
}

Plan addSection(const Snapshot &snapshot, SectionKind kind, const std::vector<NewValue> &values, const Entry *near)
{
    if (sectionSpec(kind).form == Form::Table)
        return addFramed(snapshot, kind, Shape::Table, near,
                         [&](const AssignmentStyle &style) { return newTable(values, style.indentation); });
    return addFramed(snapshot, kind, Shape::Horizontal, near, [&](const AssignmentStyle &style) {
        std::string lines;
        for (const auto &[key, text] : values)
            lines += style.line(key->spelling, text);
        return lines;
    });
}

Plan addSection(const Snapshot &snapshot, SectionKind kind, Shape shape, const Entry *near)
{
    const SectionSpec &section = sectionSpec(kind);
    Q_ASSERT(section.isCurrent() && shape != Shape::Row);
    const std::string name = FreshNames(snapshot, kind).after(section.nameStem);
    near = usualPredecessor(snapshot, kind, near);
    if (shape == Shape::Table)
        return unfinished(addFramed(snapshot, kind, shape, near, [&](const AssignmentStyle &style) {
            return newTable(section, name, style.indentation);
        }));
    std::vector<NewValue> values{{nameKeyOf(kind), name}};
    for (const Preset &preset : section.presets) {
        if (!preset.text.empty())
            values.emplace_back(findKey(kind, preset.key), preset.text);
    }
    return unfinished(addSection(snapshot, kind, values, near));
}

Plan addRow(const Snapshot &snapshot, const Entry &rowOrTable)
{
    const Entry &table = snapshot.sectionOf(rowOrTable);
    if (table.shape != Shape::Table || table.commentedOut || table.kind == SectionKind::Unknown)
        return Plan::refused(Tr::tr("Rows can be added only to a table."));
    if (const QString objection = objectionToMoving(snapshot, table); !objection.isEmpty())
        return Plan::refused(objection);
    const bool afterRow = rowOrTable.shape == Shape::Row;
    const auto headers = snapshot.headersOf(table);
    if (!afterRow && headers.size() != 1)
        return Plan::refused(Tr::tr("This table has several headers. Choose the row after which the new one goes."));
    const Header &header = afterRow ? snapshot.headers[rowOrTable.header] : headers.front();
    std::vector<std::string> cells(header.columns.size(), "-");
    if (const KeySpec *key = nameKeyOf(table.kind); key && header.columnOf(key) >= 0)
        cells[header.columnOf(key)] = FreshNames(snapshot, table.kind).after(sectionSpec(table.kind).nameStem);
    LineRef after = afterRow ? rowOrTable.last : lastBodyLine(snapshot, table);
    if (const LineRef safe = lineForRow(snapshot, rowOrTable); safe.isValid())
        after = safe;
    int offset = snapshot.line(after).whole.end;
    if (const auto rows = snapshot.rowsOf(table); !afterRow && !rows.empty()) {
        const LineRef last = std::max(rows.back().last, lineForRow(snapshot, rows.back()));
        offset = last.file == after.file ? std::max(offset, snapshot.line(last).whole.end) : offset;
    }
    return unfinished(adding(insertLines(snapshot, after.file, offset, rowLike(snapshot, header.line, cells), 0)));
}

Plan removeEntry(const Snapshot &snapshot, const Entry &entry)
{
    if (const QString objection = objectionToMoving(snapshot, entry); !objection.isEmpty())
        return Plan::refused(objection);
    Place extent = extentOf(snapshot, entry);
    const SourceText &source = snapshot.text(extent.file);
    // What must hold stays, wherever it stands.
    std::string kept;
    for (LineRef ref = entry.first; ref.line < entry.last.line; ++ref.line) {
        if (isExpectation(snapshot.line(ref)))
            kept += source.text(snapshot.line(ref).whole);
    }
    // One of the two blank lines around it goes too.
    if (kept.empty() && isBlankAt(snapshot, extent.file, extent.range.begin - 1)
        && (extent.range.end == source.bytes().size() || isBlankAt(snapshot, extent.file, extent.range.end)))
        extent.range.begin = source.lines()[source.lineAt(extent.range.begin - 1)].whole.begin;
    Plan plan = Plan::replacing(extent, kept);
    plan.aim.mean(snapshot, entry, {Fate::Kind::Removed});
    return plan;
}

Plan moveEntry(const Snapshot &snapshot, const Entry &entry, Direction direction)
{
    return moveEntries(snapshot, {&entry}, direction);
}

Plan moveEntries(const Snapshot &snapshot, const std::vector<const Entry *> &entries, Direction direction)
{
    for (const Entry *entry : entries) {
        if (const QString objection = objectionToMoving(snapshot, *entry); !objection.isEmpty())
            return Plan::refused(objection);
    }
    const auto areApart = [&](const Entry *a, const Entry *b) {
        return neighbourOf(snapshot, *a, Direction::Down) != extentOf(snapshot, *b);
    };
    Plan plan;
    for (auto first = entries.begin(); first != entries.end();) {
        const auto last = std::min(std::adjacent_find(first, entries.end(), areApart), entries.end() - 1);
        Place own = extentOf(snapshot, **first);
        own.range.end = extentOf(snapshot, **last).range.end;
        const std::optional<Place> other =
            neighbourOf(snapshot, direction == Direction::Up ? **first : **last, direction);
        if (!other || holdsHeader(snapshot, **first, *other))
            return Plan::refused(Tr::tr("The entry is already at the edge of its file, table or #if branch."));
        const int focus = entries.size() == 1 ? offsetIn(snapshot, **first, own) : -1;
        plan.add(putLines(snapshot, *other, textOf(snapshot, own), focus));
        plan.add(putLines(snapshot, own, textOf(snapshot, *other), -1));
        first = last + 1;
    }
    return plan;
}

Plan moveBefore(const Snapshot &snapshot, const Entry &entry, const Entry &target)
{
    if (entry.branch != target.branch || entry.first.file != target.first.file)
        return Plan::refused(Tr::tr("The two entries are not in the same file and #if branch."));
    const Place own = extentOf(snapshot, entry);
    const int offset = extentOf(snapshot, target).range.begin;
    std::string lines = textOf(snapshot, own);
    for (int missing = lines.ends_with('\n') ? 1 : 2; missing > 0; --missing)
        lines += snapshot.text(own.file).lineEndAt(offset);
    Plan plan = removeEntry(snapshot, entry);
    // It only moves.
    plan.aim = {};
    return plan.add(putLines(snapshot, {own.file, {offset, offset}}, lines, offsetIn(snapshot, entry, own)));
}

} // namespace lsb
