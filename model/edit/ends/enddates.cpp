#include "model/edit/ends/enddates.h"

#include "model/base/tr.h"
#include "model/edit/ends/marker.h"
#include "model/edit/ends/marks.h"
#include "model/edit/ends/temporarycolumns.h"
#include "model/edit/text/layout.h"

namespace lsb {

namespace {

const EndDate *wholeMarkOf(const Snapshot &snapshot, const Entry &entry)
{
    const std::span<const EndDate> marks = snapshot.endDatesOf(entry);
    const auto whole = std::ranges::find_if(marks, [](const EndDate &mark) { return !mark.then; });
    return whole == marks.end() ? nullptr : &*whole;
}

Plan markWhole(const Snapshot &snapshot, const Entry &entry, QDate lastDay)
{
    if (const EndDate *mark = wholeMarkOf(snapshot, entry))
        return Plan::replacing(snapshot.placeOf(mark->line, mark->dateText),
                               lastDay.toString(Qt::ISODate).toStdString());
    if (entry.shape == Shape::Row)
        return commentAbove(snapshot, entry.first, EndDate::spell(lastDay).substr(2));
    // Inside the section, since a comment above it could be taken for the file's own.
    return insertLines(snapshot, entry.first.file, snapshot.line(entry.first).whole.end,
                       EndDate::spell(lastDay) + '\n');
}

Plan markEntry(const Snapshot &before, const Entry *old, const Snapshot &after, const Entry &entry, QDate lastDay)
{
    return old && old->isLive() ? markChanges(before, *old, after, entry, lastDay) : markWhole(after, entry, lastDay);
}

Plan moveEndDate(const Snapshot &snapshot, const TemporaryValue &value, QDate lastDay)
{
    std::vector<EndTerm> terms = value.terms();
    if (terms.empty())
        return {};
    EndTerm moved = terms.front();
    moved.lastDay = lastDay;
    terms = takeOver(moved, {terms.begin() + 1, terms.end()});
    if (moved.now != moved.then)
        terms.insert(terms.begin(), moved);
    return rewriteMarks(snapshot, value, terms);
}

std::vector<TemporaryValue> replacedBy(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes)
{
    std::vector<TemporaryValue> values = temporaryValuesOf(snapshot, entry);
    std::erase_if(values, [&](const TemporaryValue &value) {
        return std::ranges::none_of(changes, [&](const Change &change) {
            return firstOfPair(change.key) == value.key
                   && (change.slot < 0
                       || valuePlacesOf(snapshot, entry, *change.key)[change.slot].branch == value.branch);
        });
    });
    return values;
}

} // namespace

Plan endChanges(const Snapshot &before, const Snapshot &after, QDate lastDay)
{
    for (const Entry &old : before.entries | std::views::filter(&Entry::isLive)) {
        if (const Entry *now = after.entry(old.id); !now || !now->isLive())
            return Plan::refused(Tr::tr("%1 is removed, which an end date cannot take back.").arg(before.title(old)));
    }
    Plan plan;
    for (const Entry &entry : after.entries) {
        if (entry.isLive())
            plan.add(markEntry(before, before.entry(entry.id), after, entry, lastDay));
        else if (entry.shape == Shape::Table)
            plan.add(markNewColumns(before, after, after.rowsOf(entry)));
    }
    return withoutRepeats(std::move(plan));
}

Plan endEntry(const Snapshot &before, const Entry *old, const Snapshot &after, const Entry &entry, QDate lastDay)
{
    if (entry.isExpectation())
        return Plan::refused(Tr::tr("An expectation has no end date."));
    if (const QString reason = readOnlyReason(after, entry); !reason.isEmpty())
        return Plan::refused(reason);
    if (!old || !old->isLive() || hasChangedValues(*old, entry)) {
        Plan plan = markEntry(before, old, after, entry, lastDay);
        return entry.shape == Shape::Row ? plan.add(markNewColumns(before, after, {&entry, 1})) : plan;
    }
    Plan plan;
    bool hasTerms = false;
    for (const TemporaryValue &value : temporaryValuesOf(after, entry)) {
        plan.add(moveEndDate(after, value, lastDay));
        hasTerms |= !value.terms().empty();
    }
    if (!hasTerms || wholeMarkOf(after, entry))
        plan.add(markWhole(after, entry, lastDay));
    return plan;
}

Plan moveEndDates(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes, QDate lastDay)
{
    Plan plan;
    for (const TemporaryValue &value : replacedBy(snapshot, entry, changes))
        plan.add(moveEndDate(snapshot, value, lastDay));
    return plan;
}

Plan removeEndDates(const Snapshot &snapshot, const Entry &entry, const std::vector<Change> &changes)
{
    Plan plan;
    for (const TemporaryValue &value : replacedBy(snapshot, entry, changes))
        plan.add(rewriteMarks(snapshot, value, {}));
    if (const EndDate *whole = wholeMarkOf(snapshot, entry))
        plan.add(withoutMark(snapshot, *whole));
    return plan;
}

Plan makePermanent(const Snapshot &snapshot, const Entry &entry)
{
    Plan plan;
    for (const EndDate &mark : snapshot.endDatesOf(entry))
        plan.add(withoutMark(snapshot, mark));
    return plan;
}

} // namespace lsb
