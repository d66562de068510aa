#include "model/edit/text/tidying.h"

#include "model/base/tr.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "parser/cells.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace lsb {

namespace {

using Cells2D = std::vector<std::vector<std::string>>;

/// Where each column begins, and then where a comment does.
std::vector<int> columnStarts(const Cells2D &lines)
{
    constexpr int gap = 2;
    std::vector<int> widths;
    for (const std::vector<std::string> &cells : lines) {
        widths.resize(std::max(widths.size(), cells.size()));
        for (std::size_t index = 0; index < cells.size(); ++index)
            widths[index] = std::max(widths[index], widthOf(cells[index]) + gap);
    }
    std::vector<int> starts{0};
    std::partial_sum(widths.begin(), widths.end(), std::back_inserter(starts));
    return starts;
}

std::string laidOut(const std::vector<std::string> &cells, std::string_view comment, const std::vector<int> &starts)
{
    std::string line;
    for (std::size_t index = 0; index < cells.size(); ++index)
        line += (index == 0 ? "" : padding(widthOf(line), starts[index])) + cells[index];
    return comment.empty() ? line : line + padding(widthOf(line), starts.back()).append(comment);
}

Plan keepingMeaning(Plan plan)
{
    plan.aim.keepsMeaning = true;
    return plan;
}

Plan alignTable(const Snapshot &snapshot, const Entry &table)
{
    std::set<LineRef> lines;
    std::ranges::transform(snapshot.headersOf(table), std::inserter(lines, lines.end()), &Header::line);
    for (const Entry &row : snapshot.rowsOf(table)) {
        if (row.isLive() && !row.broken)
            lines.insert(row.first);
    }
    // A continued line is laid out by hand, and one of another file may serve other tables.
    std::erase_if(lines, [&](LineRef line) {
        return line.file != table.first.file
               || contains(snapshot.text(line.file).text(snapshot.placeOf(line).range), "\n")
               || snapshot.line(line).code.ends_with('\\');
    });
    Cells2D cells;
    for (const LineRef line : lines) {
        const std::vector<std::string_view> own = splitCells(snapshot.line(line).code).cells;
        cells.emplace_back(own.begin(), own.end());
    }
    const std::vector<int> starts = columnStarts(cells);
    Plan plan;
    auto own = cells.begin();
    for (const LineRef ref : lines) {
        const Line &line = snapshot.line(ref);
        Place place = snapshot.placeOf(ref);
        if (!line.comment.empty())
            place.range.end = snapshot.placeOf(ref, line.comment).range.end;
        if (std::string text = laidOut(*own++, line.comment, starts); text != snapshot.text(ref.file).text(place.range))
            plan.replace(place, std::move(text));
    }
    return keepingMeaning(plan);
}

QString objectionToRow(const Snapshot &snapshot, const Entry &entry, const Entry &first)
{
    const bool hasTableForm = sectionSpec(entry.kind).untranslatedAddTable;
    if (entry.shape != Shape::Horizontal || !entry.isLive() || !hasTableForm || entry.kind != first.kind)
        return Tr::tr("Only sections of limits can become rows.");
    const auto isPlain = [&](const Value &value) {
        return value.spec && value.isFilled() && value.branch == entry.branch && value.line.file == entry.first.file
               && entry.valuesOf(value.spec).size() == 1;
    };
    const auto isDirective = [&](int line) { return snapshot.line({entry.first.file, line}).isDirective(); };
    const bool isAlike =
        entry.branch == first.branch && entry.first.file == first.first.file && entry.last.file == entry.first.file;
    if (!isAlike || entry.incomplete || entry.isIgnored() || !std::ranges::all_of(entry.values, isPlain)
        || std::ranges::any_of(std::views::iota(entry.first.line, entry.last.line), isDirective))
        return Tr::tr("It has times, includes or faults of its own, which a row cannot have.");
    return {};
}

std::string tableOf(const Snapshot &snapshot, const Entries &entries, const std::set<const KeySpec *> &keys)
{
    Cells2D cells(1);
    std::ranges::transform(keys, std::back_inserter(cells.back()),
                           [](const KeySpec *key) { return std::string(key->spelling); });
    for (const Entry *entry : entries) {
        std::ranges::transform(keys, std::back_inserter(cells.emplace_back()), [&](const KeySpec *key) {
            const std::vector<const Value *> values = entry->valuesOf(key);
            return asCell(*key, values.empty() ? "" : simplified(withoutParentheses(values.front()->text)));
        });
    }
    const std::vector<int> starts = columnStarts(cells);
    const std::string section(snapshot.sectionName(*entries.front()));
    std::string text = "Begin " + section + '\n' + laidOut(cells.front(), {}, starts) + '\n';
    for (std::size_t index = 0; index < entries.size(); ++index) {
        std::vector<LineRef> comments = commentsOf(snapshot, *entries[index]);
        std::string_view trailing;
        if (!innerComments(snapshot, *entries[index]).empty()) {
            trailing = snapshot.line(comments.back()).comment;
            comments.pop_back();
        }
        text += commentLines(snapshot, comments) + laidOut(cells[index + 1], trailing, starts) + '\n';
    }
    return text + "End " + section + '\n';
}

Plan splitOff(const Snapshot &snapshot, const Entry &row)
{
    const Entry &table = snapshot.sectionOf(row);
    if (row.shape != Shape::Row || row.broken || !row.find(Key::Name))
        return Plan::refused(Tr::tr("Only a row with a name can become a section."));
    if (row.branch != table.branch || snapshot.headersOf(table).size() > 1 || row.isIgnored()
        || std::ranges::none_of(row.values, &Value::isResource))
        return Plan::refused(Tr::tr("It has times or faults of its own. Edit it in the text."));
    AssignmentStyle style;
    for (const Value &value : row.values)
        style.column = std::max(style.column, widthOf(value.keyName()) + 1);
    const std::string section(snapshot.sectionName(row));
    std::string text = '\n' + commentLines(snapshot, commentsOf(snapshot, row)) + "Begin " + section + '\n';
    for (const Value &value : row.values)
        text += style.line(value.keyName(), simplified(value.text));
    Plan plan = removeEntry(snapshot, row);
    plan.add(
        insertLines(snapshot, table.last.file, snapshot.line(table.last).whole.end, text + "End " + section + '\n'));
    plan.aim.addsEntries = true;
    return keepingMeaning(plan);
}

} // namespace

Batch alignTables(const Snapshot &snapshot, const Entries &entries)
{
    Entries tables;
    std::ranges::transform(entries, std::back_inserter(tables),
                           [&](const Entry *entry) { return &snapshot.sectionOf(*entry); });
    Batch batch;
    for (const Entry *table : outermost(snapshot, tables)) {
        Plan plan = table->shape == Shape::Table && !table->commentedOut ? alignTable(snapshot, *table) : Plan();
        if (const int lines = int(plan.replacements.size()); lines > 0)
            batch.items.push_back(
                BatchItem::planned(snapshot, *table, std::move(plan), Tr::tr("%n line(s) aligned", nullptr, lines)));
    }
    return batch;
}

Batch joinIntoTable(const Snapshot &snapshot, const Entries &entries)
{
    Batch batch;
    Entries fitting;
    std::set<const KeySpec *> keys;
    for (const Entry *entry : outermost(snapshot, entries)) {
        QString objection = objectionToRow(snapshot, *entry, fitting.empty() ? *entry : *fitting.front());
        const auto clashes = [&](const Value &value) { return keys.contains(value.spec->twin()); };
        if (objection.isEmpty() && std::ranges::any_of(entry->values, clashes))
            objection = Tr::tr("One table cannot count both together and each.");
        if (!objection.isEmpty()) {
            batch.items.push_back(BatchItem::refused(snapshot.title(*entry), objection));
            continue;
        }
        fitting.push_back(entry);
        std::ranges::transform(entry->values, std::inserter(keys, keys.end()), &Value::spec);
    }
    if (fitting.empty() || keys.size() < 2)
        return batch;
    const Place first = extentOf(snapshot, *fitting.front());
    Plan plan = insertLines(snapshot, first.file, first.range.begin, tableOf(snapshot, fitting, keys));
    plan.replace(first, {});
    plan.aim.mean(snapshot, *fitting.front(), {Fate::Kind::Removed});
    for (const Entry *entry : fitting | std::views::drop(1))
        plan.add(removeEntry(snapshot, *entry));
    plan.aim.addsEntries = true;
    const QString what = Tr::tr("a table of %n row(s)", nullptr, int(fitting.size()));
    batch.items.insert(batch.items.begin(), BatchItem::planned(snapshot, *fitting.front(), keepingMeaning(plan), what));
    return batch;
}

Batch splitIntoSections(const Snapshot &snapshot, const Entries &entries)
{
    Batch batch;
    for (const Entry *row : innermost(snapshot, entries))
        batch.items.push_back(
            BatchItem::planned(snapshot, *row, splitOff(snapshot, *row), Tr::tr("a section of its own")));
    return batch;
}

} // namespace lsb
