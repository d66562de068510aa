#include "model/ask/calendar/schedule.h"

#include "model/ask/calendar/oddities.h"
#include "model/ask/calendar/timeblocks.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/words/sentence.h"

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
    : m_snapshot(std::move(snapshot)), m_week(std::move(week)), m_blocks(timeBlocksOf(*m_snapshot, m_week))
{
    findValues();
    findTimetables();
    // What is usual, and what fills a gap, may be among the entries that are left out.
    markOddities(m_timetables, m_snapshot->tree, m_week);
    if (wanted)
        keepOnly(wanted);
}

void Schedule::findValues()
{
    constexpr std::size_t mostValues = 5;
    for (const Entry *last = nullptr; const TimeBlock &block : m_blocks) {
        const Entry &entry = *block.entry;
        if (std::exchange(last, &entry) == &entry)
            continue;
        for (const Value &value : entry.values) {
            const bool isOverridden = value.inForce.isNever() && !value.activity.isNever();
            const bool tells = entry.kind == SectionKind::Limit ? value.isResource() : !isNameOf(entry, value);
            if (isOverridden || (value.branch <= entry.branch && !tells))
                continue;
            std::vector<const Value *> &values = m_values[{&entry, value.branch}];
            if (values.size() < mostValues)
                values.push_back(&value);
        }
    }
}

void Schedule::keepOnly(const Filter &wanted)
{
    std::vector<int> positions;
    std::vector<TimeBlock> kept;
    bool isWanted = false;
    for (const Entry *last = nullptr; const TimeBlock &block : m_blocks) {
        if (std::exchange(last, block.entry) != block.entry)
            isWanted = wanted(*block.entry);
        positions.push_back(isWanted ? int(kept.size()) : -1);
        if (isWanted)
            kept.push_back(block);
    }
    m_blocks = std::move(kept);
    for (Timetable &timetable : m_timetables) {
        std::erase_if(timetable.entries, [&](const Entry *entry) { return !wanted(*entry); });
        for (int &block : timetable.blocks)
            block = positions[block];
        std::erase(timetable.blocks, -1);
    }
    std::erase_if(m_timetables, [](const Timetable &timetable) { return timetable.blocks.empty(); });
}

QString Schedule::nameOf(const Entry &entry) const
{
    const auto consumer =
        std::ranges::find_if(entry.values, [](const Value &v) { return v.spec && v.spec->isConsumer(); });
    return entry.name.empty() && consumer != entry.values.end() ? toText(simplified(consumer->text.substr(0, 80)))
                                                                : m_snapshot->title(entry);
}

std::span<const Value *const> Schedule::valuesOf(const TimeBlock &block) const
{
    const auto values = m_values.find({block.entry, std::max(block.branch, block.entry->branch)});
    if (values == m_values.end() || (block.isRemainder && block.branch > block.entry->branch))
        return {};
    return values->second;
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
