#include "model/edit/ends/enddates.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/edit/text/extents.h"
#include "model/edit/text/layout.h"
#include "model/edit/values/valueedits.h"
#include "model/structure/valueplaces.h"

namespace lsb {

namespace {

/// The innermost #if branch of a section that the line lies in.
int branchAt(const Snapshot &snapshot, const Entry &entry, LineRef line)
{
    int found = entry.branch;
    if (entry.shape == Shape::Row)
        return found;
    for (const Value &value : entry.values) {
        if (value.line.file == line.file && value.line.file != entry.first.file && value.line.line == line.line + 1)
            return value.branch;
    }
    for (int branch = entry.branch + 1; branch < std::ssize(snapshot.tree.branches); ++branch) {
        const Branch &each = snapshot.tree.branches[branch];
        if (each.directive.file == line.file && each.directive < line && line < each.closer)
            found = branch;
    }
    return found;
}

bool isKeyOrTwin(const KeySpec *key, const KeySpec *other)
{
    return key && other && (key == other || key->twin() == other);
}

Plan withDate(const Snapshot &snapshot, const EndDate &mark, QDate lastDay)
{
    return Plan::replacing(snapshot.placeOf(mark.line, mark.dateText), lastDay.toString(Qt::ISODate).toStdString());
}

/// Other words in the same comment stay.
Plan withoutMark(const Snapshot &snapshot, const EndDate &mark)
{
    const Line &line = snapshot.line(mark.line);
    const std::string_view last = mark.then ? mark.then->value : mark.dateText;
    const std::string_view own = spanning(line.comment.substr(line.comment.find("lsbedit:")), last);
    const bool isAll = trimmed(line.comment.substr(1)) == own;
    if (isAll && line.kind == LineKind::Comment)
        return replaceLines(snapshot, {mark.line.file, line.whole}, {});
    return Plan::replacing(snapshot.placeOf(mark.line, isAll ? line.comment : own), {});
}

Plan insertAbove(const Snapshot &snapshot, LineRef ref, const std::string &comment)
{
    const Line &line = snapshot.line(ref);
    return insertLines(snapshot, ref.file, line.whole.begin,
                       std::string(indentationOf(snapshot.text(ref.file), line)) + comment + '\n');
}

/// Inside a section, since a comment above it could be taken for the file's own.
Plan markWhole(const Snapshot &snapshot, const Entry &entry, QDate lastDay)
{
    if (entry.shape == Shape::Row)
        return insertAbove(snapshot, entry.first, EndDate::spell(lastDay));
    return insertLines(snapshot, entry.first.file, snapshot.line(entry.first).whole.end,
                       EndDate::spell(lastDay) + '\n');
}

/// The values of an entry by their key, with twins as one, and their branch within the entry.
std::map<std::pair<const KeySpec *, int>, const Value *> valuesByPlace(const Entry &entry)
{
    std::map<std::pair<const KeySpec *, int>, const Value *> values;
    for (const Value &value : entry.values) {
        if (value.spec && value.isFilled())
            values[{value.spec->role == Role::EachConsumer ? value.spec->twin() : value.spec,
                    value.branch - entry.branch}] = &value;
    }
    return values;
}

/// Marks what differs between two versions of one entry.
class Marker
{
public:
    Marker(const Snapshot &before, const Entry &old, const Snapshot &after, const Entry &entry, QDate lastDay)
        : m_before(before), m_old(old), m_after(after), m_entry(entry), m_marks(after.endDatesOf(entry)),
          m_lastDay(lastDay)
    {
    }

    Plan mark() &&
    {
        const auto was = valuesByPlace(m_old);
        const auto is = valuesByPlace(m_entry);
        auto places = was;
        places.insert(is.begin(), is.end());
        if (m_old.activity != m_entry.activity)
            return refusal();
        for (const auto &place : places | std::views::keys) {
            const Value *old = was.contains(place) ? was.at(place) : nullptr;
            const Value *now = is.contains(place) ? is.at(place) : nullptr;
            if (!hasSameTimes(place.second))
                return refusal();
            if (!old || !now || old->spec != now->spec || words(old->text) != words(now->text))
                markValue(old, now, m_entry.branch + place.second);
        }
        return std::move(m_plan);
    }

private:
    Plan refusal() const
    {
        return Plan::refused(
            Tr::tr("The schedule of %1 has changed, which an end date cannot take back. Save that first.")
                .arg(m_after.title(m_entry)));
    }

    bool hasSameTimes(int within) const
    {
        const auto activityIn = [within](const Snapshot &snapshot, const Entry &entry) {
            const int branch = entry.branch + within;
            const bool isOwn = within == 0
                               || (branch >= 0 && branch < std::ssize(snapshot.tree.branches)
                                   && snapshot.tree.branches[branch].directive < entry.last);
            return isOwn ? snapshot.tree.branches[branch].activity : Activity::never();
        };
        return activityIn(m_before, m_old) == activityIn(m_after, m_entry);
    }

    void markValue(const Value *old, const Value *now, int branch)
    {
        const KeySpec *key = (old ? old : now)->spec;
        const auto earlier = std::ranges::find_if(m_marks, [&](const EndDate &mark) {
            return isKeyOrTwin(mark.key(), key) && branchAt(m_after, m_entry, mark.line) == branch;
        });
        // A second raise ends like the first: at the amount before both.
        if (earlier != m_marks.end())
            m_plan.add(withDate(m_after, *earlier, m_lastDay));
        else
            m_plan.add(
                insertAbove(m_after, lineFor(now, branch), EndDate::spell(m_lastDay, key, old ? old->text : "")));
    }

    LineRef lineFor(const Value *now, int branch) const
    {
        if (m_entry.shape == Shape::Row || now)
            return now ? now->line : m_entry.first;
        return branch == m_entry.branch ? m_entry.last : m_after.tree.branches[branch].closer;
    }

    const Snapshot &m_before;
    const Entry &m_old;
    const Snapshot &m_after;
    const Entry &m_entry;
    std::span<const EndDate> m_marks;
    QDate m_lastDay;
    Plan m_plan;
};

Plan markChanges(const Snapshot &before, const Entry *old, const Snapshot &after, const Entry &entry, QDate lastDay)
{
    if (old && old->isLive())
        return Marker(before, *old, after, entry, lastDay).mark();
    const std::span<const EndDate> marks = after.endDatesOf(entry);
    const auto whole = std::ranges::find_if(marks, [](const EndDate &mark) { return !mark.then; });
    return whole == marks.end() ? markWhole(after, entry, lastDay) : withDate(after, *whole, lastDay);
}

} // namespace

Plan endChanges(const Snapshot &before, const Snapshot &after, QDate lastDay)
{
    for (const Entry &old : before.entries | std::views::filter(&Entry::isLive)) {
        if (const Entry *now = after.entry(old.id); !now || !now->isLive())
            return Plan::refused(Tr::tr("%1 is removed, which an end date cannot take back.").arg(before.title(old)));
    }

    Plan plan;
    for (const Entry &entry : after.entries | std::views::filter(&Entry::isLive))
        plan.add(markChanges(before, before.entry(entry.id), after, entry, lastDay));
    // Entries that share a line have each asked for its mark.
    std::set<std::tuple<int, int, std::string>> seen;
    std::erase_if(plan.replacements, [&](const Replacement &each) {
        return !seen.emplace(each.place.file, each.place.range.begin, each.text).second;
    });
    return plan;
}

Plan endEntry(const Snapshot &before, const Entry *old, const Snapshot &after, const Entry &entry, QDate lastDay)
{
    if (const QString reason = readOnlyReason(after, entry); !reason.isEmpty())
        return Plan::refused(reason);

    Plan plan = markChanges(before, old, after, entry, lastDay);
    for (const EndDate &mark : after.endDatesOf(entry)) {
        if (std::ranges::count(plan.replacements, after.placeOf(mark.line, mark.dateText), &Replacement::place) == 0)
            plan.add(withDate(after, mark, lastDay));
    }
    return plan.isRefused() || !plan.replacements.empty() ? plan : markWhole(after, entry, lastDay);
}

Plan moveEndDates(const Snapshot &snapshot, const Entry &entry, const std::vector<const KeySpec *> &keys, QDate lastDay)
{
    Plan plan;
    for (const EndDate &mark : snapshot.endDatesOf(entry)) {
        if (std::ranges::any_of(keys, std::bind_front(isKeyOrTwin, mark.key())))
            plan.add(withDate(snapshot, mark, lastDay));
    }
    return plan;
}

Plan makePermanent(const Snapshot &snapshot, const Entry &entry)
{
    Plan plan;
    for (const EndDate &mark : snapshot.endDatesOf(entry))
        plan.add(withoutMark(snapshot, mark));
    return plan;
}

Plan restoreValues(const Snapshot &snapshot, const Entry &entry, std::string_view dateText)
{
    Plan plan;
    std::vector<Change> changes;
    for (const EndDate &mark : snapshot.endDatesOf(entry)) {
        if (!mark.then || mark.dateText != dateText)
            continue;
        const KeySpec *key = mark.key();
        if (!key)
            return Plan::refused(
                Tr::tr("%1 has no key %2.").arg(sectionSpec(entry.kind).name(), toText(mark.then->key)));
        const std::string text(mark.then->value == "-" ? "" : mark.then->value);
        const int branch = branchAt(snapshot, entry, mark.line);
        const std::vector<ValuePlace> places = valuePlacesOf(snapshot, entry, *key);
        // A value that has been given a schedule since is restored in all its branches.
        const bool isInOne = entry.shape != Shape::Row
                             && (branch != entry.branch || std::ranges::count(places, branch, &ValuePlace::branch) > 0);
        const std::size_t before = changes.size();
        for (int slot = 0; slot < std::ssize(places); ++slot) {
            if (entry.shape == Shape::Row || (places[slot].value && (!isInOne || places[slot].branch == branch)))
                changes.push_back({key, text, slot});
        }
        if (changes.size() > before || text.empty()) {
            plan.add(withoutMark(snapshot, mark));
            continue;
        }
        plan.add(insertLines(snapshot, mark.line.file, snapshot.line(mark.line).whole.begin,
                             AssignmentStyle::of(snapshot, entry).line(key->spelling, text)));
        plan.add(withoutMark(snapshot, mark));
        plan.aim.mean(snapshot, entry, {Expectation::Kind::Rewritten});
    }
    plan.add(setValues(snapshot, entry, changes));
    // The entry goes back to what it was, be that wider or narrower.
    for (const SideEffect effect : {SideEffect::HoldsForAll, SideEffect::WidensScope, SideEffect::WidensTimes,
                                    SideEffect::SharesCounter, SideEffect::SwitchesOff})
        plan.aim.intend(effect);
    return plan;
}

} // namespace lsb
