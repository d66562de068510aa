#include "model/edit/times/conditionedits.h"

#include "model/base/tr.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/values/valueedits.h"

namespace lsb {

namespace {

Plan wrap(const Snapshot &snapshot, Place lines, LineRef model, std::string_view condition, bool withCopy)
{
    if (const QString objection = objectionToCondition(condition); !objection.isEmpty())
        return Plan::refused(objection);
    std::string closing = "#endif\n";
    if (withCopy) {
        const SourceText &source = snapshot.text(lines.file);
        const std::string indentation(indentationOf(source, snapshot.line(model)));
        closing = "#else\n" + indentation + std::string(source.text(snapshot.placeOf(model).range)) + '\n' + closing;
    }
    Plan plan = insertLines(snapshot, lines.file, lines.range.begin, "#if " + simplified(condition) + '\n');
    return plan.add(insertLines(snapshot, lines.file, lines.range.end, closing));
}

Plan wrapWhole(const Snapshot &snapshot, const Entry &entry, std::string_view condition, bool withCopy)
{
    if (entry.isExpectation())
        return Plan::refused(Tr::tr("An expectation has its times in its form."));
    if (const QString objection = objectionToMoving(snapshot, entry); !objection.isEmpty())
        return Plan::refused(objection);
    Plan plan = wrap(snapshot, extentOf(snapshot, entry), entry.first, condition, withCopy);
    plan.aim.mean(snapshot, entry, {Fate::Kind::Retimed});
    plan.aim.addsEntries = withCopy;
    return plan;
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

const Branch *branchAt(const Snapshot &snapshot, const Entry &entry, int index)
{
    const std::vector<int> branches = branchesOf(snapshot, entry);
    return index >= 0 && index < std::ssize(branches) ? &snapshot.tree.branches[branches[index]] : nullptr;
}

Plan branchIsGone()
{
    return Plan::refused(Tr::tr("That branch is no longer there."));
}

Plan retiming(Plan plan, const Aim &aim)
{
    plan.aim.add(aim);
    plan.aim.intend(SideEffect::WidensTimes);
    plan.aim.intend(SideEffect::SwitchesOff);
    return plan;
}

} // namespace

QString objectionToCondition(std::string_view condition)
{
    if (!containsAny(condition, "#\n") && Condition(condition).isValid())
        return {};
    return Tr::tr("This is not a condition. Combine time(…) with !, && and ||, as in time(8-18) && !time(12-13).");
}

Aim aimAtBlock(const Snapshot &snapshot, const Entry &entry, int block, Fate::Kind fate)
{
    Aim aim;
    aim.block = block;
    // Other hours can bring a row under another header.
    aim.addsEntries = true;
    aim.mean(snapshot, entry, {fate});
    const QString title = snapshot.title(entry);
    for (const Entry &other : snapshot.entries) {
        const bool isInOtherBranch = other.kind == entry.kind && other.branch != entry.branch;
        if (isInOtherBranch && other.isLive() && snapshot.title(other) == title && hangsOn(snapshot, other, block))
            aim.fates.emplace(&other, Fate{Fate::Kind::Follows});
    }
    return aim;
}

Plan wrapValue(const Snapshot &snapshot, const Entry &entry, const KeySpec &key, int slot, std::string_view condition)
{
    if (entry.shape != Shape::Horizontal)
        return wrapEntry(snapshot, entry, condition);
    const std::vector<ValuePlace> all = valuePlacesOf(snapshot, entry, key);
    if (slot >= std::ssize(all) || !all[slot].value)
        return Plan::refused(Tr::tr("Set a value first."));
    const LineRef line = all[slot].value->line;
    Plan plan = wrap(snapshot, placeOfLines(snapshot, line, line), line, condition, true);
    plan.aim.mean(snapshot, entry, {Fate::Kind::Retimed});
    return plan;
}

Plan wrapEntry(const Snapshot &snapshot, const Entry &entry, std::string_view condition)
{
    return retiming(wrapWhole(snapshot, entry, condition, entry.shape == Shape::Row && entry.isLive()), {});
}

Plan confineEntry(const Snapshot &snapshot, const Entry &entry, std::string_view condition)
{
    return wrapWhole(snapshot, entry, condition, false);
}

Plan setCondition(const Snapshot &snapshot, const Entry &entry, int branch, std::string_view condition)
{
    const Branch *own = branchAt(snapshot, entry, branch);
    if (!own)
        return branchIsGone();
    const Line &line = snapshot.line(own->directive);
    if (line.kind == LineKind::Else)
        return Plan::refused(Tr::tr("#else has no condition of its own: it holds when the branches before it do not."));
    if (const QString objection = objectionToCondition(condition); !objection.isEmpty())
        return Plan::refused(objection);
    const Aim aim = aimAtBlock(snapshot, entry, own->block, Fate::Kind::Retimed);
    if (line.argument().empty())
        return retiming(
            replaceWords(snapshot, own->directive, line.code, joined({std::string(line.code), std::string(condition)})),
            aim);
    return retiming(replaceWords(snapshot, own->directive, line.argument(), condition), aim);
}

Plan addBranch(const Snapshot &snapshot, const Entry &entry, int branch, std::string_view condition)
{
    const Branch *own = branchAt(snapshot, entry, branch);
    if (!own)
        return branchIsGone();
    const Block &block = snapshot.tree.blocks[own->block];
    if (const QString objection = objectionToBlock(snapshot, block); !objection.isEmpty())
        return Plan::refused(objection);
    const Branch &last = snapshot.tree.branches[block.branches.back()];
    const bool hasElse = !last.condition;
    if (condition.empty() && hasElse)
        return {};
    if (const QString objection = objectionToCondition(condition); !condition.empty() && !objection.isEmpty())
        return Plan::refused(objection);
    const LineRef next = hasElse ? last.directive : block.endif;
    const std::string indentation(indentationOf(snapshot.text(next.file), snapshot.line(next)));
    const std::string directive = condition.empty() ? "#else" : "#elif " + simplified(condition);
    return retiming(insertLines(snapshot, next.file, snapshot.line(next).whole.begin, indentation + directive + '\n'),
                    aimAtBlock(snapshot, entry, own->block, Fate::Kind::Retimed));
}

Plan removeLastWindow(const Snapshot &snapshot, const Entry &entry, int branch)
{
    const Branch *kept = branchAt(snapshot, entry, branch);
    if (!kept)
        return branchIsGone();
    const Block &block = snapshot.tree.blocks[kept->block];
    if (const QString objection = objectionToBlock(snapshot, block); !objection.isEmpty())
        return Plan::refused(objection);
    const auto bodyOf = [&](const Branch &each) {
        return Place{each.directive.file,
                     {snapshot.line(each.directive).whole.end, snapshot.line(each.closer).whole.begin}};
    };
    const auto codeOf = [&](const Branch &each) {
        std::vector<std::string> lines;
        for (LineRef line{each.directive.file, each.directive.line + 1}; line.line < each.closer.line; ++line.line)
            lines.push_back(simplified(snapshot.line(line).code));
        return lines;
    };
    Plan plan;
    for (const int index : block.branches) {
        const Branch &each = snapshot.tree.branches[index];
        plan.add(removeCode(snapshot, each.directive));
        if (&each == kept)
            continue;
        // A mere copy of what stays is not worth a comment, unless it has one.
        if (codeOf(each) == codeOf(*kept)
            && !contains(snapshot.text(each.directive.file).text(bodyOf(each).range), "#"))
            plan.replace(bodyOf(each), {});
        else
            plan.add(prefixLines(snapshot, bodyOf(each), "# "));
    }
    plan.add(removeCode(snapshot, block.endif));
    plan.aim = aimAtBlock(snapshot, entry, kept->block, Fate::Kind::Rewritten);
    return plan;
}

Plan removeCondition(const Snapshot &snapshot, const Entry &entry, int branch)
{
    Plan plan = removeLastWindow(snapshot, entry, branch);
    plan.aim.intend(SideEffect::WidensTimes);
    plan.aim.intend(SideEffect::SpreadsValue);
    return plan;
}

} // namespace lsb
