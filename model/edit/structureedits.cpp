#include "model/edit/structureedits.h"

#include "model/base/tr.h"
#include "model/edit/extents.h"
#include "model/edit/layout.h"
#include "model/edit/rowedits.h"
#include "model/edit/valueedits.h"
#include "model/structure/commentedout.h"
#include "parser/cells.h"

#include <array>
#include <map>

namespace lsb {

namespace {

std::string_view stemOf(SectionKind kind)
{
    return std::array<std::string_view, 8>{
        "limit", "pool", "right", "resource", "policy", "export", "export", "entry"}[std::size_t(kind)];
}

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

std::string newBody(SectionKind kind, Shape shape, const std::string &name, const AssignmentStyle &style)
{
    if (shape == Shape::Table) {
        const bool usage = kind == SectionKind::Usage;
        return style.indentation + (usage ? "RESOURCE        METHOD    RESERVE\n" : "NAME            SLOTS\n")
               + style.indentation + name + padding(widthOf(name), 16) + (usage ? "PER_JOB   N\n" : "-\n");
    }
    return style.line("NAME", name) + (kind == SectionKind::Pool ? style.line("TYPE", "slots") : "");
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
    for (LineRef ref = up ? entry.first : entry.last; (ref.line += int(direction)) >= 0 && ref.line < count;) {
        const LineKind kind = snapshot.line(ref).kind;
        const Entry *owner = snapshot.entryAt(ref);
        if (owner && (owner->shape == Shape::Row) == (entry.shape == Shape::Row))
            return objectionToMoving(snapshot, *owner).isEmpty() && owner->header == entry.header
                       ? std::optional(extentOf(snapshot, *owner))
                       : std::nullopt;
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

FreshNames::FreshNames(const Snapshot &snapshot, SectionKind kind)
    : m_longest(kind == SectionKind::Unknown ? 0 : sectionSpec(kind).longestName)
{
    for (const Entry &entry : snapshot.entries) {
        if (entry.kind == kind)
            m_taken.insert(upperCased(entry.name));
    }
}

std::string FreshNames::after(std::string_view name)
{
    const std::size_t underscore = name.rfind('_');
    if (underscore != std::string_view::npos && wholeNumber(name.substr(underscore + 1)))
        name = name.substr(0, underscore);
    for (int number = m_taken.contains(upperCased(name)) ? 2 : 1;; ++number) {
        const std::string suffix = '_' + std::to_string(number);
        std::string fresh =
            std::string(name.substr(0, m_longest > 0 ? m_longest - suffix.size() : std::string_view::npos)) + suffix;
        if (m_taken.insert(upperCased(fresh)).second)
            return fresh;
    }
}

Plan addSection(const Snapshot &snapshot, SectionKind kind, Shape shape, const Entry *near)
{
    if (snapshot.text(0).isBinary())
        return Plan::refused(Tr::tr("This file is not a text file."));
    const Entry *after = near ? &sectionOf(snapshot, *near) : nullptr;
    if (after && (after->branch != rootBranch || !objectionToMoving(snapshot, *after).isEmpty()))
        after = nullptr;
    const int file = after ? after->last.file : 0;
    const int offset = after ? snapshot.line(after->last).whole.end : int(snapshot.text(0).bytes().size());
    const Entry *model = styleModel(snapshot, after);
    const std::string indentation(model ? indentationOf(snapshot.text(model->first.file), snapshot.line(model->first))
                                        : "");
    const std::string section(sectionSpec(kind).spelling);
    const std::string gap = snapshot.text(file).lines().empty() || isBlankAt(snapshot, file, offset - 1) ? "" : "\n";
    const std::string body = newBody(kind, shape, FreshNames(snapshot, kind).after(stemOf(kind)),
                                     model ? AssignmentStyle::of(snapshot, *model) : AssignmentStyle());
    const std::string head = gap + indentation + "Begin " + section + '\n';
    return insertLines(snapshot, file, offset, head + body + indentation + "End " + section + '\n',
                       int(shape == Shape::Table ? head.size() + body.find('\n') + 1 : gap.size()));
}

Plan addRow(const Snapshot &snapshot, const Entry &rowOrTable)
{
    const Entry &table = sectionOf(snapshot, rowOrTable);
    if (table.shape != Shape::Table || table.commentedOut || table.kind == SectionKind::Unknown)
        return Plan::refused(Tr::tr("Rows can be added only to a table."));
    const bool afterRow = rowOrTable.shape == Shape::Row;
    const auto headers = snapshot.headersOf(table);
    if (!afterRow && headers.size() != 1)
        return Plan::refused(Tr::tr("This table has several headers. Choose the row after which the new one goes."));
    const Header &header = afterRow ? snapshot.headers[rowOrTable.header] : headers.front();
    std::vector<std::string> cells(header.columns.size(), "-");
    if (const int name = header.columnOf(findKey(table.kind, sectionSpec(table.kind).nameKey)); name >= 0)
        cells[name] = FreshNames(snapshot, table.kind).after(stemOf(table.kind));
    const LineRef after = afterRow ? rowOrTable.last : lastBodyLine(snapshot, table);
    int offset = snapshot.line(after).whole.end;
    if (const auto rows = snapshot.rowsOf(table); !afterRow && !rows.empty() && rows.back().last.file == after.file)
        offset = std::max(offset, snapshot.line(rows.back().last).whole.end);
    return Plan::refused(objectionToMoving(snapshot, table))
        .add(insertLines(snapshot, after.file, offset, rowLike(snapshot, header.line, cells), 0));
}

Plan duplicateEntry(const Snapshot &snapshot, const Entry &entry)
{
    const Place extent = extentOf(snapshot, entry);
    FreshNames names(snapshot, entry.kind);
    std::map<std::string_view, std::string> renamed;
    Plan renaming;
    for (const Entry &part : entry.shape == Shape::Table ? snapshot.rowsOf(entry) : std::span(&entry, 1)) {
        for (const Value &name : part.valuesOf(Key::Name)) {
            if (!renamed.contains(name.text))
                renamed[name.text] = names.after(name.text);
            renaming.add(part.shape == Shape::Row
                             ? setCells(snapshot, part, {{name.spec, renamed[name.text], name.spec}})
                             : replaceWords(snapshot, name.line, name.text, renamed[name.text]));
        }
    }
    const std::string gap(entry.shape == Shape::Row ? "" : snapshot.text(extent.file).lineEndAt(extent.range.begin));
    return Plan::refused(objectionToMoving(snapshot, entry))
        .add(replaceLines(snapshot, {extent.file, {extent.range.end, extent.range.end}},
                          gap + renaming.appliedTo(snapshot, extent),
                          int(gap.size()) + offsetIn(snapshot, entry, extent)));
}

Plan removeEntry(const Snapshot &snapshot, const Entry &entry)
{
    Place extent = extentOf(snapshot, entry);
    const SourceText &source = snapshot.text(extent.file);
    // One of the two blank lines around it goes too.
    if (isBlankAt(snapshot, extent.file, extent.range.begin - 1)
        && (extent.range.end == source.bytes().size() || isBlankAt(snapshot, extent.file, extent.range.end)))
        extent.range.begin = source.lines()[source.lineAt(extent.range.begin - 1)].whole.begin;
    return Plan::refused(objectionToMoving(snapshot, entry)).add(Plan::replacing(extent, {}));
}

Plan moveEntry(const Snapshot &snapshot, const Entry &entry, Direction direction)
{
    if (const QString objection = objectionToMoving(snapshot, entry); !objection.isEmpty())
        return Plan::refused(objection);
    const Place own = extentOf(snapshot, entry);
    const std::optional<Place> other = neighbourOf(snapshot, entry, direction);
    if (!other || holdsHeader(snapshot, entry, *other))
        return Plan::refused(Tr::tr("The entry is already at the edge of its file, table or #if branch."));
    return putLines(snapshot, *other, textOf(snapshot, own), offsetIn(snapshot, entry, own))
        .add(putLines(snapshot, own, textOf(snapshot, *other), -1));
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
    return removeEntry(snapshot, entry)
        .add(putLines(snapshot, {own.file, {offset, offset}}, lines, offsetIn(snapshot, entry, own)));
}

Plan commentOut(const Snapshot &snapshot, const Entry &entry)
{
    if (const QString objection = objectionToMoving(snapshot, entry); !objection.isEmpty())
        return Plan::refused(objection);
    return prefixWithHash(snapshot, placeOfLines(snapshot, entry.first, entry.last));
}

Plan commentIn(const Snapshot &snapshot, const Entry &entry)
{
    const bool spaced = snapshot.line(entry.first).comment.starts_with("# ");
    Plan plan;
    bool continued = false;
    for (LineRef ref = entry.first; ref.line <= entry.last.line; ++ref.line) {
        const Line &line = snapshot.line(ref);
        const std::string_view code = commentedCode(line);
        const bool inside = ref != entry.first && ref != entry.last;
        const bool wasComment = inside && entry.shape == Shape::Horizontal && !continued && !code.empty()
                                && !contains(code, "=") && !findKey(entry.kind, firstWord(code));
        if (line.kind == LineKind::Comment && !wasComment)
            plan.replace(
                snapshot.placeOf(ref, line.comment.substr(0, spaced && line.comment.starts_with("# ") ? 2 : 1)), {});
        continued = trimmed(line.comment).ends_with('\\');
    }
    if (entry.shape == Shape::Row) {
        const std::string row = commentedOutRow(snapshot, entry.first, entry.last);
        const int end = snapshot.placeOf(entry.last, commentedCode(snapshot.line(entry.last))).range.end;
        for (std::size_t cells = splitCells(row).cells.size(); cells < snapshot.headers[entry.header].columns.size();
             ++cells)
            plan.insert(entry.last.file, end, " -");
    }
    return plan;
}

} // namespace lsb
