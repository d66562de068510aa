#include "model/edit/fixes/fixbatch.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/fixes/fixes.h"
#include "model/edit/fixes/mending.h"
#include "model/edit/values/amountinput.h"
#include "model/rules/rule.h"

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

bool isOnlySpelling(const Finding &finding)
{
    using enum Rule;
    constexpr std::array rules{ByteOrderMark,        CarriageReturnLines, CommaInList,  ResourceCellParentheses,
                               TypographicCharacter, UnitSuffix,          WindowBlanks, WindowWrapper,
                               WrongEndName};
    return std::ranges::count(rules, finding.rule) > 0 && !finding.isGuess && !finding.assumesUnit;
}

/// Takes fixes for as long as they keep out of each other's entries and lines, or extend the same list.
class Round
{
public:
    explicit Round(const Snapshot &snapshot) : m_snapshot(snapshot) {}

    /// Gives the item the fix's work, unless that must wait.
    void take(Fix fix, BatchItem &item)
    {
        const bool joinsOthers = fix.extension && m_extended.contains(fix.extension->list);
        if (!joinsOthers && !claim(fix.plan))
            return;
        item.plan = std::move(fix.plan);
        if (!fix.extension)
            return;
        m_extended.insert(fix.extension->list);
        item.extension = std::move(fix.extension);
        // The batch plans the list's new value, and keeps what the fix intends.
        item.plan.replacements.clear();
        item.plan.aim.fates.clear();
    }

private:
    bool claim(const Plan &plan)
    {
        // A repair that changes how the file is read cannot be checked together with others.
        if (m_rereadsFile.value_or(plan.aim.rereadsFile) != plan.aim.rereadsFile)
            return false;
        std::set<LineRef> lines;
        for (const Replacement &replacement : plan.replacements) {
            const int last = m_snapshot.lineAt(replacement.place.file, replacement.place.range.end).line;
            for (LineRef line = m_snapshot.lineAt(replacement.place); line.line <= last; ++line.line)
                lines.insert(line);
        }
        for (const Entry *entry : plan.aim.fates | std::views::keys)
            lines.insert(entry->first);
        if (std::ranges::any_of(lines, [this](LineRef line) { return m_lines.contains(line); }))
            return false;
        m_lines.merge(lines);
        m_rereadsFile = plan.aim.rereadsFile;
        return true;
    }

    const Snapshot &m_snapshot;
    std::set<const Value *> m_extended;
    std::set<LineRef> m_lines;
    std::optional<bool> m_rereadsFile;
};

/// These take too long to be listed with each finding.
std::vector<Fix> mendsFor(const Snapshot &snapshot, const Finding &finding)
{
    const Batch batch = mendExpectation(snapshot, *finding.subject.entry);
    QStringList edits;
    for (const BatchItem &item : batch.items)
        edits << item.title + ": " + item.after;
    Plan plan = planBatch(snapshot, batch);
    return plan.isRefused() ? std::vector<Fix>() : std::vector<Fix>{{edits.join("; "), std::move(plan)}};
}

/// An item without a plan waits for a later round.
Batch oneRound(const Snapshot &snapshot, const QStringList &ruleIds)
{
    Batch batch;
    Round round(snapshot);
    int open = 0;
    for (const Finding &finding : snapshot.findings) {
        if (ruleIds.isEmpty() ? !isOnlySpelling(finding) : !ruleIds.contains(finding.ruleId()))
            continue;
        if (finding.assumesUnit) {
            batch.items.push_back(
                BatchItem::refused(snapshot.location(snapshot.lineAt(finding.place)), unknownUnitReason(snapshot)));
            continue;
        }
        std::vector<Fix> fixes =
            finding.rule == Rule::BrokenExpectation ? mendsFor(snapshot, finding) : fixesFor(snapshot, finding);
        open += int(fixes.size() != 1);
        if (fixes.size() != 1)
            continue;
        const Entry *entry = finding.subject.entry;
        const QString place = snapshot.location(snapshot.lineAt(finding.place));
        BatchItem item{.entry = entry,
                       .title = entry ? snapshot.title(*entry) + ", " + place : place,
                       .before = finding.message(),
                       .after = fixes.front().title};
        if (finding.rule == Rule::ExpiredAndChanged)
            batch.remarks << item.title + ": " + finding.message();
        round.take(std::move(fixes.front()), item);
        batch.items.push_back(std::move(item));
    }
    if (open > 0)
        batch.remarks << Tr::tr("%n finding(s) without one clear fix stay.", nullptr, open);
    return batch;
}

} // namespace

Batch fixAll(const Snapshot &snapshot, const QStringList &ruleIds)
{
    Batch batch = oneRound(snapshot, ruleIds);
    batch.sequel = [ruleIds](const Snapshot &later, const std::set<EntryId> &spared) {
        Batch next = oneRound(later, ruleIds);
        std::erase_if(next.items, [&](const BatchItem &item) {
            return !item.objection.isEmpty() || spared.contains(item.entry ? item.entry->id : 0);
        });
        return planBatch(later, next);
    };
    return batch;
}

QStringList allRuleIds()
{
    QStringList ids;
    for (const RuleSpec &rule : allRules())
        ids << toText(rule.id);
    return ids;
}

} // namespace lsb
