#include "model/edit/times/sharedschedules.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/text/layout.h"
#include "model/structure/timewords.h"
#include "model/structure/valueplaces.h"
#include "model/structure/valuetext.h"

#include <algorithm>

namespace lsb {

namespace {

Activity activityOf(std::string_view windows)
{
    const WindowList list = parseWindowValue(windows);
    return {[&](int offset) { return list.minutes(offset); }, list.isZoned()};
}

std::vector<Retiming> schedulesOf(const Snapshot &snapshot, EntryId id)
{
    const Entry *entry = snapshot.entry(id);
    std::vector<Retiming> schedules;
    if (!entry)
        return schedules;
    for (const int branch : branchesOf(snapshot, *entry)) {
        if (const Condition *condition = snapshot.tree.branches[branch].condition; condition && condition->isValid())
            schedules.push_back({id, condition->activity(), simplified(condition->text())});
    }
    for (const Value &value : entry->valuesOf(Key::TimeWindow)) {
        if (value.isValid())
            schedules.push_back({id, activityOf(value.text), spellCondition({simplified(value.text)})});
    }
    return schedules;
}

void addConditions(Batch &batch, const Snapshot &snapshot, const Retiming &retiming)
{
    std::map<int, std::vector<const Entry *>> entriesOf;
    for (const Entry &entry : snapshot.entries) {
        for (const int branch : branchesOf(snapshot, entry))
            entriesOf[branch].push_back(&entry);
    }
    const QString times = describeCondition(Condition(retiming.condition));
    for (const auto &[index, entries] : entriesOf) {
        const Branch &branch = snapshot.tree.branches[index];
        const bool isOwn = std::ranges::count(entries, retiming.entry, &Entry::id) > 0;
        if (isOwn || !branch.condition || !branch.condition->isValid()
            || branch.condition->activity() != retiming.before)
            continue;
        const std::string_view written = snapshot.line(branch.directive).argument();
        Plan plan = replaceWords(snapshot, branch.directive, written, retiming.condition);
        QStringList titles;
        for (const Entry *entry : entries) {
            plan.aim.mean(snapshot, *entry, {Fate::Kind::Retimed});
            titles << snapshot.title(*entry);
        }
        plan.aim.intend(SideEffect::WidensTimes);
        plan.aim.intend(SideEffect::SwitchesOff);
        titles.removeDuplicates();
        batch.items.push_back({.entry = entries.front(),
                               .title = listText(titles),
                               .before = toText(simplified(written)),
                               .after = times,
                               .plan = plan});
    }
}

} // namespace

std::optional<Retiming> retimingOf(const Snapshot &before, const Snapshot &after, EntryId entry)
{
    const std::vector<Retiming> old = schedulesOf(before, entry);
    const std::vector<Retiming> fresh = schedulesOf(after, entry);
    std::vector<Retiming> changed;
    for (std::size_t index = 0; index < old.size() && old.size() == fresh.size(); ++index) {
        if (old[index].before != fresh[index].before)
            changed.push_back({entry, old[index].before, fresh[index].condition});
    }
    return changed.size() == 1 ? std::optional(changed.front()) : std::nullopt;
}

Batch retimeAlike(const Snapshot &snapshot, const Retiming &retiming)
{
    Batch batch;
    if (Condition(retiming.condition).activity() == retiming.before)
        return batch;
    addConditions(batch, snapshot, retiming);
    const std::optional<WindowsCondition> plain = WindowsCondition::of(retiming.condition);
    if (!plain || plain->isNegated || !parseWindowValue(plain->windows).isValid())
        return batch;
    for (const Entry &entry : snapshot.entries) {
        for (const Value &value : entry.valuesOf(Key::TimeWindow)) {
            if (entry.id != retiming.entry && value.isValid() && activityOf(value.text) == retiming.before)
                batch.items.push_back(BatchItem::setting(snapshot, entry, *value.spec, &value, plain->windows));
        }
    }
    return batch;
}

} // namespace lsb
