#include "model/edit/entries/transfer.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/entries/freshnames.h"
#include "model/edit/entries/rowedits.h"
#include "model/edit/entries/structureedits.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/text/placement.h"
#include "model/rules/analysis.h"
#include "parser/values.h"

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

std::string linesIn(const Snapshot &snapshot, Place place)
{
    QByteArray lines = snapshot.text(place.file).bytes().mid(place.range.begin, place.range.size());
    lines.replace("\r\n", "\n");
    return lines.toStdString() + (lines.endsWith('\n') ? "" : "\n");
}

/// One condition for all that must hold for the branch. Empty for the root.
std::string conditionOf(const Tree &tree, int branch, int within)
{
    std::vector<std::string> terms;
    for (; branch > within; branch = tree.branches[branch].parent) {
        for (const int sibling : tree.blocks[tree.branches[branch].block].branches) {
            const Condition *condition = tree.branches[sibling].condition;
            if (!condition || sibling > branch)
                continue;
            const std::string text = simplified(condition->text());
            terms.push_back((sibling == branch ? "" : "!") + (condition->isSimple() ? text : '(' + text + ')'));
        }
    }
    return joined(terms, " && ");
}

std::string tableOf(const Snapshot &snapshot, const Entry &firstRow, const std::string &rows)
{
    const LineRef header = snapshot.headers[firstRow.header].line;
    const std::string section(snapshot.sectionName(firstRow));
    return "Begin " + section + '\n' + linesIn(snapshot, placeOfLines(snapshot, header, header)) + rows + "End "
           + section + '\n';
}

/// New names for those of the pasted entries that the target has already.
Plan avoidingNames(const Snapshot &pasted, const Snapshot &target)
{
    std::map<SectionKind, FreshNames> names;
    std::map<std::pair<SectionKind, std::string_view>, std::string> renamed;
    std::set<std::pair<SectionKind, std::string_view>> taken;
    for (const Entry &entry : target.entries | std::views::filter(&Entry::isLive))
        taken.emplace(entry.kind, entry.name);
    Plan plan;
    for (const Entry &entry : pasted.entries | std::views::filter(&Entry::isLive)) {
        const Value *name = entry.find(Key::Name);
        if (!name || entry.broken || !taken.contains({entry.kind, name->text}))
            continue;
        const auto [fresh, isNew] = renamed.try_emplace({entry.kind, name->text});
        if (isNew) {
            const auto [free, isFirst] = names.try_emplace(entry.kind, target, entry.kind);
            if (isFirst)
                free->second.avoid(pasted, entry.kind);
            fresh->second = free->second.after(name->text);
        }
        if (entry.shape == Shape::Row)
            plan.add(setCells(pasted, entry, {{name->spec, fresh->second, name->spec}}));
        else
            plan.add(replaceWords(pasted, name->line, name->text, fresh->second));
    }
    return plan;
}

bool joinsTable(const Snapshot &pasted, const Snapshot &target, const Entry *near)
{
    const Entry &table = pasted.entries.front();
    const bool isOneTable = pasted.headers.size() == 1 && pasted.rowsOf(table).size() + 1 == pasted.entries.size();
    if (!isOneTable || !near || !lineForRow(target, *near).isValid() || table.branch != rootBranch)
        return false;
    return std::ranges::equal(pasted.headers.front().columns, target.headers[near->header].columns, {}, &Column::spec,
                              &Column::spec);
}

} // namespace

std::string underBranch(const Tree &tree, int branch, int within, const std::string &lines)
{
    const std::string condition = conditionOf(tree, branch, within);
    return condition.empty() ? lines : "#if " + condition + '\n' + lines + "#endif\n";
}

Plan convertingUnits(const Snapshot &source, const std::vector<const Entry *> &entries, const Snapshot &target,
                     const QByteArray &units)
{
    Plan plan;
    for (const Entry *entry : entries) {
        for (const Value &value : entry->values) {
            const bool isPackage = value.key() == Key::Type;
            const std::string_view text =
                isPackage ? parsePoolType(value.text).value_or(PoolType()).packageMemory : value.text;
            const bool isMemory = isPackage || (value.spec && value.spec->kind == ValueKind::Memory);
            const auto from = parseMemoryUnit(viewOf(units.split(' ').value(value.key() == Key::Tmp ? 1 : 0)));
            const auto to = target.knownUnitOf(value.key());
            if (!isMemory || wholeNumber(text).value_or(0) == 0 || from == to)
                continue;
            if (const auto converted = from && to ? convertMemory(*parseAmount(text), *from, *to) : std::nullopt) {
                plan.replace(source.placeOf(value.line, text), std::to_string(*converted));
                continue;
            }
            const auto nameOf = [](std::optional<MemoryUnit> unit) {
                return unit ? toText(spelling(*unit)) : Tr::tr("an unknown unit");
            };
            plan.aim.foreseen.push_back(
                {SideEffect::KeepsForeignAmount,
                 Tr::tr("%1 of %2 was counted in %3, and counts in %4 here. The number %5 is not converted.")
                     .arg(value.spec->name(), source.title(*entry), nameOf(from), nameOf(to), toText(text))});
        }
    }
    return plan;
}

SnapshotPointer readPasted(const std::string &text)
{
    QByteArray bytes = QByteArray::fromStdString(text).replace("\r\n", "\n");
    bytes += bytes.endsWith('\n') ? "" : "\n";
    return analyse({{{}, bytes}});
}

QByteArray transferUnits(const Snapshot &snapshot)
{
    std::vector<std::string> units;
    for (const Key key : {Key::Mem, Key::Tmp})
        units.emplace_back(snapshot.knownUnitOf(key) ? spelling(snapshot.unitOf(key)) : "?");
    return QByteArray::fromStdString(joined(units));
}

std::string transferText(const Snapshot &snapshot, const std::vector<const Entry *> &entries)
{
    std::vector<std::string> sections;
    std::set<LineRef> done;
    for (auto next = entries.begin(); next != entries.end();) {
        const Entry &entry = **next++;
        const Entry &section = snapshot.sectionOf(entry);
        if (done.contains(section.first) || !done.insert(entry.first).second)
            continue;
        std::string lines = linesIn(snapshot, extentOf(snapshot, entry));
        if (entry.shape == Shape::Row) {
            lines = underBranch(snapshot.tree, entry.branch, section.branch, lines);
            for (; next != entries.end() && (*next)->header == entry.header; ++next) {
                const std::string row = linesIn(snapshot, extentOf(snapshot, **next));
                lines += underBranch(snapshot.tree, (*next)->branch, section.branch, row);
            }
            lines = tableOf(snapshot, entry, lines);
        }
        sections.push_back(underBranch(snapshot.tree, section.branch, rootBranch, lines));
    }
    return joined(sections, "\n");
}

Plan pasteEntries(const Snapshot &snapshot, const std::string &text, const Entry *near, const QByteArray &units)
{
    const SnapshotPointer pasted = readPasted(text);
    if (pasted->entries.empty())
        return Plan::refused(Tr::tr("The clipboard holds no section from Begin to End."));
    Plan fitting = avoidingNames(*pasted, snapshot);
    std::vector<const Entry *> all;
    std::ranges::transform(pasted->entries, std::back_inserter(all), [](const Entry &entry) { return &entry; });
    if (!units.isEmpty())
        fitting.add(convertingUnits(*pasted, all, snapshot, units));
    if (!fitting.fits(*pasted))
        return Plan::refused(Tr::tr("This change would touch the same text twice. Edit it in the text."));
    near = usualPredecessor(
        snapshot, pasted->liveEntries(SectionKind::Pool).empty() ? pasted->entries.front().kind : SectionKind::Pool,
        near);
    Plan plan;
    if (joinsTable(*pasted, snapshot, near)) {
        const Range rows{pasted->line(pasted->headers.front().line).whole.end,
                         pasted->line(pasted->entries.front().last).whole.begin};
        const LineRef after = lineForRow(snapshot, *near);
        plan = insertLines(snapshot, after.file, snapshot.line(after).whole.end,
                           fitting.appliedTo(*pasted, Place{0, rows}), 0);
    } else {
        const int focus = pasted->line(pasted->entries.front().first).whole.begin;
        plan = insertSections(snapshot, fitting.appliedTo(*pasted, 0).toStdString(), near, focus);
    }
    plan.aim.addsEntries = true;
    plan.aim.foreseen = fitting.aim.foreseen;
    return plan;
}

} // namespace lsb
