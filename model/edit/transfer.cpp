#include "model/edit/transfer.h"

#include "model/base/tr.h"
#include "model/edit/extents.h"
#include "model/edit/freshnames.h"
#include "model/edit/layout.h"
#include "model/edit/rowedits.h"
#include "model/edit/structureedits.h"
#include "model/rules/analysis.h"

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

std::string underCondition(const std::string &condition, const std::string &lines)
{
    return condition.empty() ? lines : "#if " + condition + '\n' + lines + "#endif\n";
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
    if (!isOneTable || !near || near->shape != Shape::Row || near->branch != rootBranch || table.branch != rootBranch)
        return false;
    return std::ranges::equal(pasted.headers.front().columns, target.headers[near->header].columns, {}, &Column::spec,
                              &Column::spec);
}

} // namespace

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
            lines = underCondition(conditionOf(snapshot.tree, entry.branch, section.branch), lines);
            for (; next != entries.end() && (*next)->header == entry.header; ++next) {
                const std::string row = linesIn(snapshot, extentOf(snapshot, **next));
                lines += underCondition(conditionOf(snapshot.tree, (*next)->branch, section.branch), row);
            }
            lines = tableOf(snapshot, entry, lines);
        }
        sections.push_back(underCondition(conditionOf(snapshot.tree, section.branch, rootBranch), lines));
    }
    return joined(sections, "\n");
}

Plan pasteEntries(const Snapshot &snapshot, const std::string &text, const Entry *near)
{
    QByteArray bytes = QByteArray::fromStdString(text).replace("\r\n", "\n");
    bytes += bytes.endsWith('\n') ? "" : "\n";
    const SnapshotPointer pasted = analyse({{{}, bytes}});
    if (pasted->entries.empty())
        return Plan::refused(Tr::tr("The clipboard holds no section from Begin to End."));
    const Plan renames = avoidingNames(*pasted, snapshot);
    if (!renames.fits(*pasted))
        return Plan::refused(Tr::tr("This change would touch the same text twice. Edit it in the text."));
    if (!joinsTable(*pasted, snapshot, near)) {
        const int focus = pasted->line(pasted->entries.front().first).whole.begin;
        return insertSections(snapshot, renames.appliedTo(*pasted, 0).toStdString(), near, focus);
    }
    const Range rows{pasted->line(pasted->headers.front().line).whole.end,
                     pasted->line(pasted->entries.front().last).whole.begin};
    Plan plan = insertLines(snapshot, near->last.file, snapshot.line(near->last).whole.end,
                            renames.appliedTo(*pasted, Place{0, rows}), 0);
    plan.aim.addsEntries = true;
    return plan;
}

} // namespace lsb
