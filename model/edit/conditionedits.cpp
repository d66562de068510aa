#include "model/edit/conditionedits.h"

#include "model/base/tr.h"
#include "model/edit/extents.h"
#include "model/edit/layout.h"

#include <set>

namespace lsb {

namespace {

Plan wrap(const Snapshot &snapshot, Place lines, LineRef model, std::string_view condition, bool withCopy)
{
    const SourceText &source = snapshot.text(lines.file);
    const std::string indentation(indentationOf(source, snapshot.line(model)));
    const std::string copy =
        withCopy ? "#else\n" + indentation + std::string(source.text(snapshot.placeOf(model).range)) + '\n' : "";
    return Plan::refused(objectionToCondition(condition))
        .add(insertLines(snapshot, lines.file, lines.range.begin, "#if " + simplified(condition) + '\n'))
        .add(insertLines(snapshot, lines.file, lines.range.end, copy + "#endif\n"));
}

QString objectionToBlock(const Snapshot &snapshot, const Block &block)
{
    const auto inOneFile = [&](int branch) {
        return snapshot.tree.branches[branch].directive.file == block.endif.file;
    };
    return block.crossesSection || !std::ranges::all_of(block.branches, inOneFile)
               ? Tr::tr("This #if block is incomplete, or crosses a section or a file. Edit it in the text.")
               : QString();
}

} // namespace

std::vector<int> branchesOf(const Snapshot &snapshot, const Entry &entry)
{
    std::set<int> blocks;
    const auto collect = [&](int branch) {
        while (branch != rootBranch && blocks.insert(snapshot.tree.branches[branch].block).second)
            branch = snapshot.tree.branches[branch].parent;
    };
    collect(entry.branch);
    for (const Value &value : entry.values)
        collect(value.branch);
    std::vector<int> branches;
    for (const int block : blocks)
        std::ranges::copy(snapshot.tree.blocks[block].branches, std::back_inserter(branches));
    std::ranges::sort(branches);
    return branches;
}

QString objectionToCondition(std::string_view condition)
{
    if (!containsAny(condition, "#\n") && Condition(condition).isValid())
        return {};
    return Tr::tr("This is not a condition. Combine time(…) with !, && and ||, as in time(8-18) && !time(12-13).");
}

Plan wrapValue(const Snapshot &snapshot, const Value &value, std::string_view condition)
{
    return wrap(snapshot, placeOfLines(snapshot, value.line, value.line), value.line, condition, true);
}

Plan wrapEntry(const Snapshot &snapshot, const Entry &entry, std::string_view condition)
{
    return Plan::refused(objectionToMoving(snapshot, entry))
        .add(wrap(snapshot, extentOf(snapshot, entry), entry.first, condition,
                  entry.shape == Shape::Row && entry.isLive()));
}

Plan setCondition(const Snapshot &snapshot, int branch, std::string_view condition)
{
    const LineRef directive = snapshot.tree.branches[branch].directive;
    const Line &line = snapshot.line(directive);
    if (line.kind == LineKind::Else)
        return Plan::refused(Tr::tr("#else has no condition of its own: it holds when the branches before it do not."));
    const std::string text =
        line.argument().empty() ? std::string(line.code) + ' ' + std::string(condition) : std::string(condition);
    return Plan::refused(objectionToCondition(condition))
        .add(replaceWords(snapshot, directive, line.argument().empty() ? line.code : line.argument(), text));
}

Plan addBranch(const Snapshot &snapshot, int branch, std::string_view condition)
{
    const Block &block = snapshot.tree.blocks[snapshot.tree.branches[branch].block];
    const Branch &last = snapshot.tree.branches[block.branches.back()];
    if (const QString objection = objectionToBlock(snapshot, block); !objection.isEmpty())
        return Plan::refused(objection);
    if (condition.empty() && !last.condition)
        return {};
    const LineRef before = last.condition ? block.endif : last.directive;
    const std::string indentation(indentationOf(snapshot.text(before.file), snapshot.line(before)));
    return Plan::refused(condition.empty() ? QString() : objectionToCondition(condition))
        .add(insertLines(snapshot, before.file, snapshot.line(before).whole.begin,
                         indentation + (condition.empty() ? "#else" : "#elif " + simplified(condition)) + '\n'));
}

Plan removeCondition(const Snapshot &snapshot, int branch)
{
    const Block &block = snapshot.tree.blocks[snapshot.tree.branches[branch].block];
    if (const QString objection = objectionToBlock(snapshot, block); !objection.isEmpty())
        return Plan::refused(objection);
    Plan plan;
    for (const int index : block.branches) {
        const Branch &each = snapshot.tree.branches[index];
        plan.add(removeCode(snapshot, each.directive));
        if (index != branch)
            plan.add(prefixWithHash(
                snapshot, {each.directive.file,
                           {snapshot.line(each.directive).whole.end, snapshot.line(each.closer).whole.begin}}));
    }
    return plan.add(removeCode(snapshot, block.endif));
}

} // namespace lsb
