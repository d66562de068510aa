#include "model/edit/take/byvalues.h"

#include "model/edit/ends/marks.h"
#include "model/edit/text/layout.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/valueplaces.h"

namespace lsb {

namespace {

std::optional<std::vector<Change>> changesTowards(const Snapshot &snapshot, const Entry &ours, const Entry &theirs,
                                                  const std::set<const KeySpec *> &keys)
{
    std::vector<Change> changes;
    for (const KeySpec *key : keys) {
        const std::vector<const Value *> own = ours.valuesOf(key);
        const std::vector<const Value *> other = theirs.valuesOf(key);
        const auto isSteady = [&](const std::vector<const Value *> &values) {
            return values.empty() || (values.size() == 1 && values.front()->activity == ours.activity);
        };
        if (isSteady(own) && isSteady(other)) {
            changes.push_back({key, other.empty() ? "" : simplified(other.front()->text)});
            continue;
        }
        if (!std::ranges::equal(own, other, {}, &Value::activity, &Value::activity))
            return std::nullopt;
        for (std::size_t index = 0; index < own.size(); ++index)
            changes.push_back({key, simplified(other[index]->text), slotOf(snapshot, ours, own[index])});
    }
    return changes;
}

/// The entry of theirs that holds when ours does, if there is just one.
const Entry *twinOf(const Entry &ours, const EntryPair &pair)
{
    const std::vector<const Entry *> &theirs = pair.entries.after;
    if (pair.entries.before.size() != theirs.size() || std::ranges::count(theirs, ours.activity, &Entry::activity) != 1)
        return nullptr;
    return *std::ranges::find(theirs, ours.activity, &Entry::activity);
}

std::optional<Plan> takeValuesOf(const EntryPair &pair, const Snapshot &ours, const std::set<const KeySpec *> &spared,
                                 PendingCells &pending)
{
    std::set<const KeySpec *> keys;
    for (const MeaningChange &change : pair.changes | std::views::filter(isOwnChange))
        keys.insert(change.kind == MeaningChange::Kind::Renamed ? nameKeyOf(pair.shown().kind) : change.spec);
    if (keys.contains(nullptr))
        return std::nullopt;
    std::erase_if(keys, [&](const KeySpec *key) { return spared.contains(key); });

    Plan plan;
    PendingCells cells;
    for (const Entry *entry : pair.entries.before) {
        const Entry *twin = twinOf(*entry, pair);
        const auto changes =
            twin && ours.readingsOf(*entry).size() == 1 ? changesTowards(ours, *entry, *twin, keys) : std::nullopt;
        if (!changes || plan.add(setValuesDeferringCells(ours, *entry, *changes, cells)).isRefused())
            return std::nullopt;
    }
    for (auto &[header, rows] : cells)
        std::ranges::move(rows, std::back_inserter(pending[header]));
    return plan;
}

/// The line of ours above which a mark of theirs belongs.
LineRef lineFor(const EndMark &mark, const Entry &ours)
{
    const auto isTwin = [&](const Value &value) {
        return mark.value && value.spec == mark.value->spec && value.activity == mark.value->activity;
    };
    if (const auto value = std::ranges::find_if(ours.values, isTwin); value != ours.values.end())
        return value->line;
    return ours.values.empty() ? ours.first : ours.values.front().line;
}

} // namespace

std::optional<Plan> takeValuesOf(const EntryPair &pair, const Snapshot &ours, const std::set<const KeySpec *> &spared)
{
    PendingCells pending;
    std::optional<Plan> plan = takeValuesOf(pair, ours, spared, pending);
    return plan ? std::optional(plan->add(writeCells(ours, pending))) : std::nullopt;
}

Plan takeValues(const Sides &sides)
{
    Plan plan;
    PendingCells pending;
    for (const EntryPair &pair : sides.open | std::views::filter(&EntryPair::isInBoth))
        plan.add(takeValuesOf(pair, sides.ours, {}, pending).value_or(Plan()));
    return withoutRepeats(plan.add(writeCells(sides.ours, pending)));
}

Plan takeMarks(const Sides &sides)
{
    const Snapshot &ours = sides.ours;
    Plan plan;
    for (const EntryPair &pair : sides.open) {
        for (const Entry *entry : pair.entries.before) {
            const Entry *twin = pair.changes.empty() ? twinOf(*entry, pair) : nullptr;
            if (!twin)
                continue;
            for (const EndDate &mark : ours.endDatesOf(*entry))
                plan.add(withoutMark(ours, mark));
            for (const EndMark &mark : endMarksOf(ours, *entry)) {
                if (isGrantMark(ours.line(mark.line)))
                    plan.add(replaceLines(ours, {mark.line.file, ours.line(mark.line).whole}, {}));
            }
            for (const EndMark &mark : endMarksOf(sides.theirs, *twin))
                plan.add(commentAbove(ours, lineFor(mark, *entry), mark.text));
        }
    }
    return withoutRepeats(plan);
}

} // namespace lsb
