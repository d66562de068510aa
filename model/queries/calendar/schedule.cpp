#include "model/queries/calendar/schedule.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/calendar/oddities.h"
#include "model/queries/calendar/timeblocks.h"
#include "model/queries/words/sentence.h"
#include "model/structure/timewords.h"

#include <map>

namespace lsb {

namespace {

QString valueText(const Snapshot &snapshot, const Value &value)
{
    return value.spec && value.spec->isResource()
               ? describeAmount(snapshot, value)
               : toText(value.keyName()) + " = " + toText(simplified(value.text.substr(0, 100)));
}

QString policyText(const TimeBlock &block)
{
    const bool power = block.entry->kind == SectionKind::Power;
    const auto values = block.entry->valuesOf(findKey(block.entry->kind, power ? Key::Hosts : Key::Users));
    if (values.size() != 1)
        return power ? Tr::tr("idle hosts sleep") : Tr::tr("may reserve");
    return (power ? Tr::tr("suspends %1") : Tr::tr("%1 may reserve"))
        .arg(toText(simplified(values.front()->text.substr(0, 100))));
}

bool sameThing(const TimeBlock &a, const TimeBlock &b)
{
    return a.entry == b.entry && a.isPolicy == b.isPolicy
           && (a.isPolicy || (a.branch == b.branch && a.isRemainder == b.isRemainder));
}

} // namespace

Schedule::Schedule(SnapshotPointer snapshot, ClusterWeek week, const Filter &wanted)
    : m_snapshot(std::move(snapshot)), m_week(std::move(week)), m_blocks(timeBlocksOf(*m_snapshot, m_week, wanted))
{
    findTimetables();
    if (!wanted) {
        markOddities(m_timetables, m_week);
        return;
    }
    // What is usual, and what fills a gap, may be among the entries that are left out.
    const Schedule whole(m_snapshot, m_week);
    std::map<const Entry *, QString> oddities;
    for (const Timetable &timetable : whole.timetables()) {
        for (const Entry *entry : timetable.entries)
            oddities[entry] = timetable.oddity;
    }
    for (Timetable &timetable : m_timetables)
        timetable.oddity = oddities[timetable.entries.front()];
}

QString Schedule::nameOf(const Entry &entry) const
{
    const auto consumer =
        std::ranges::find_if(entry.values, [](const Value &v) { return v.spec && v.spec->isConsumer(); });
    return entry.name.empty() && consumer != entry.values.end() ? toText(simplified(consumer->text.substr(0, 80)))
                                                                : m_snapshot->title(entry);
}

std::vector<const Value *> Schedule::valuesOf(const TimeBlock &block) const
{
    const Entry &entry = *block.entry;
    const auto isShown = [&](const Value &value) {
        if (value.inForce.isNever() && !value.activity.isNever())
            return false;
        if (block.branch > entry.branch)
            return !block.isRemainder && value.branch == block.branch;
        return value.branch == entry.branch
               && (entry.kind == SectionKind::Limit ? value.isResource() : !isNameOf(entry, value));
    };
    constexpr std::size_t mostValues = 5;
    std::vector<const Value *> values;
    for (const Value &value : entry.values | std::views::filter(isShown) | std::views::take(mostValues))
        values.push_back(&value);
    return values;
}

QString Schedule::whatHolds(const TimeBlock &block) const
{
    const Entry &entry = *block.entry;
    if (block.isIgnored)
        return Tr::tr("ignored by LSF");
    if (block.isPolicy)
        return policyText(block);
    QStringList texts;
    for (const Value *value : valuesOf(block))
        texts << valueText(*m_snapshot, *value);
    if (!texts.isEmpty())
        return texts.join(", ");
    const auto caps = [&](const Value &value) {
        return value.isResource() && m_week.minutesOf(value.inForce).contains(block.span.begin);
    };
    if (entry.kind == SectionKind::Limit && std::ranges::none_of(entry.values, caps))
        return Tr::tr("no limit");
    const std::vector<Branch> &branches = m_snapshot->tree.branches;
    for (const Value &value : entry.values) {
        if (block.branch > entry.branch && branches[value.branch].block == branches[block.branch].block)
            texts << toText(value.keyName());
    }
    texts.removeDuplicates();
    return texts.isEmpty() ? Tr::tr("active") : Tr::tr("no %1").arg(texts.join(", "));
}

QString Schedule::label(const TimeBlock &block) const
{
    return nameOf(*block.entry) + ": " + whatHolds(block);
}

QString Schedule::description(const TimeBlock &block) const
{
    const bool known = block.entry->kind != SectionKind::Unknown;
    const QString kind = known ? sectionSpec(block.entry->kind).label() : toText(m_snapshot->sectionName(*block.entry));
    const QString text = QStringList{kind + ' ' + label(block), describeSpan(block.span)}.join(", ");
    const Finding *clash = block.clash == 0 ? nullptr : m_snapshot->finding(block.clash);
    return clash ? text + '\n' + clash->message() : text;
}

std::vector<Schedule::Active> Schedule::activeAt(int minute) const
{
    std::vector<Active> active;
    for (auto first = m_blocks.begin(); first != m_blocks.end();) {
        const auto ofEntry = std::ranges::subrange(
            first, std::find_if(first, m_blocks.end(), [&](const TimeBlock &b) { return b.entry != first->entry; }));
        const std::size_t before = active.size();
        for (const TimeBlock &block : ofEntry) {
            if (wrapToWeek(minute - block.span.begin) >= block.span.length()
                || std::any_of(active.begin() + before, active.end(),
                               [&](const Active &a) { return sameThing(*a.block, block); }))
                continue;
            // Windows that touch or overlap hold on as one.
            std::vector<Span> spans;
            for (const TimeBlock &other : ofEntry) {
                if (sameThing(other, block))
                    spans.push_back(other.span);
            }
            const WeekSet off = ~WeekSet(spans).shifted(-minute);
            active.push_back(
                {&block, off.isEmpty() ? std::nullopt : std::optional(wrapToWeek(minute + off.spans().front().begin))});
        }
        first = ofEntry.end();
    }
    return active;
}

std::function<bool(LineRef)> Schedule::inactiveLines(int minute) const
{
    const auto isOff = [offset = m_week.offsetAt(minute), minute](const Activity &activity) {
        return !activity.minutes(offset).contains(minute);
    };
    // Only the outermost, so that they do not overlap.
    std::map<LineRef, LineRef> stretches;
    for (const Branch &branch : m_snapshot->tree.branches | std::views::drop(1)) {
        if (isOff(branch.activity) && !isOff(m_snapshot->tree.branches[branch.parent].activity))
            stretches[branch.directive] =
                branch.closer.file == branch.directive.file ? branch.closer : LineRef{branch.directive.file + 1, 0};
    }
    return [snapshot = m_snapshot, stretches = std::move(stretches), isOff](LineRef line) {
        const auto next = stretches.upper_bound(line);
        if (next != stretches.begin() && line < std::prev(next)->second)
            return true;
        // A file that is included from an inactive branch.
        const Entry *entry = line.file > 0 ? snapshot->entryAt(line) : nullptr;
        return entry && (isOff(entry->activity) || std::ranges::any_of(entry->values, [&](const Value &v) {
                             return v.line == line && isOff(v.activity);
                         }));
    };
}

} // namespace lsb
