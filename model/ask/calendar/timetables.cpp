#include "model/ask/calendar/schedule.h"
#include "model/base/tr.h"
#include "model/limits/capreaders.h"
#include "model/limits/numbering.h"
#include "model/structure/timewords.h"
#include "model/structure/valuetext.h"
#include "parser/values.h"

namespace lsb {

// The part of Schedule that looks at an entry's week as a whole.

void Schedule::findTimetables()
{
    std::map<std::tuple<SectionKind, int, QString>, std::size_t> positions;
    std::size_t position = 0;
    for (int index = 0; index < std::ssize(m_blocks); ++index) {
        const Entry &entry = *m_blocks[index].entry;
        if (index == 0 || m_blocks[index - 1].entry != &entry) {
            const QString name = nameOf(entry);
            const auto [known, isNew] =
                positions.try_emplace({entry.kind, m_snapshot->tree.branches[entry.branch].block, name});
            if (isNew || entry.branch == rootBranch) {
                known->second = m_timetables.size();
                m_timetables.push_back({name, {}});
            }
            position = known->second;
            m_timetables[position].entries.push_back(&entry);
        }
        m_timetables[position].blocks.push_back(index);
    }
    Numbering<std::pair<SectionKind, std::set<std::pair<Shade, WeekSet>>>> patterns;
    for (Timetable &timetable : m_timetables) {
        shade(timetable);
        std::map<std::pair<QString, Shade>, std::vector<Span>> spans;
        std::map<std::tuple<const Entry *, int, bool, bool>, QString> texts;
        for (const int index : timetable.blocks) {
            const TimeBlock &block = m_blocks[index];
            const auto [text, isNew] =
                texts.try_emplace({block.entry, block.branch, block.isRemainder, block.isPolicy});
            if (isNew)
                text->second = whatHolds(block);
            spans[{text->second, block.shade}].push_back(block.span);
        }
        std::set<std::pair<Shade, WeekSet>> pattern;
        for (const auto &[what, own] : spans) {
            const WeekSet &minutes = pattern.emplace(what.second, WeekSet(own)).first->second;
            for (const Span &span : minutes.isWholeWeek() ? std::vector<Span>() : minutes.stretches())
                timetable.borders.insert({span.begin, wrapToWeek(span.end)});
        }
        timetable.pattern = patterns.numberOf({timetable.entries.front()->kind, std::move(pattern)});
    }
}

ResourceAmount firstAmountOf(const Snapshot &snapshot, const Value &value)
{
    if (value.spec->kind != ValueKind::Resources) {
        const CappedAmount read = CappedAmount::of(snapshot, value);
        return read.amount ? ResourceAmount{read.resource, *read.amount} : ResourceAmount();
    }
    const std::vector<Pair> pairs = parsePairs(value.text).pairs;
    if (!value.isValid() || pairs.empty())
        return {};
    return {pairs.front().name, double(wholeNumber(pairs.front().amount).value_or(0))};
}

ResourceAmount Schedule::amountOf(const TimeBlock &block) const
{
    if (block.isIgnored || block.isPolicy)
        return {};
    for (const Value *value : valuesOf(block) | std::views::filter(&Value::isResource)) {
        if (const ResourceAmount first = firstAmountOf(*m_snapshot, *value); !first.resource.empty())
            return first;
    }
    return {};
}

void Schedule::shade(Timetable &timetable)
{
    std::set<std::string_view> resources;
    std::set<double> amounts;
    std::vector<Span> capped;
    std::vector<double> own;
    for (const int index : timetable.blocks) {
        m_blocks[index].capped = amountOf(m_blocks[index]);
        const auto [resource, amount] = m_blocks[index].capped;
        own.push_back(amount);
        if (resource.empty())
            continue;
        resources.insert(resource);
        amounts.insert(amount);
        capped.push_back(m_blocks[index].span);
    }
    if (!WeekSet(capped).isWholeWeek())
        amounts.insert(unlimited);
    for (std::size_t position = 0; position < own.size(); ++position) {
        TimeBlock &block = m_blocks[timetable.blocks[position]];
        // Amounts of different resources cannot be compared.
        const bool isRanked = resources.size() == 1 && amounts.size() > 1 && own[position] < unlimited;
        if (!block.isPolicy && !block.isIgnored && block.branch > block.entry->branch && valuesOf(block).empty())
            block.shade = Shade::Empty;
        else if (isRanked && own[position] == *amounts.begin())
            block.shade = Shade::Tighter;
        else if (isRanked && own[position] == *amounts.rbegin())
            block.shade = Shade::Looser;
    }
}

std::optional<int> Schedule::nextChange(int minute, int direction) const
{
    std::optional<int> wait;
    for (const Timetable &timetable : m_timetables) {
        for (const int border : timetable.borders)
            wait = std::min(wait.value_or(minutesPerWeek), wrapToWeek(direction * (border - minute) - 1) + 1);
    }
    return wait ? std::optional(wrapToWeek(minute + direction * *wait)) : std::nullopt;
}

/// Of several, the one that began last.
const TimeBlock *Schedule::blockAt(const Timetable &timetable, int minute) const
{
    const TimeBlock *found = nullptr;
    const auto ageOf = [minute](const TimeBlock &block) { return wrapToWeek(minute - block.span.begin); };
    for (const int index : timetable.blocks) {
        const TimeBlock &block = m_blocks[index];
        if (ageOf(block) < block.span.length() && (!found || ageOf(block) < ageOf(*found)))
            found = &block;
    }
    return found;
}

std::vector<Schedule::Change> Schedule::changesAt(int minute) const
{
    std::vector<Change> changes;
    for (const Timetable &timetable : m_timetables) {
        if (!timetable.borders.contains(minute))
            continue;
        const TimeBlock *after = blockAt(timetable, minute);
        const TimeBlock *before = blockAt(timetable, minute - 1);
        // An entry with several #if blocks changes in the one that ends here.
        for (const int index : timetable.blocks) {
            if (wrapToWeek(m_blocks[index].span.end) == minute)
                before = &m_blocks[index];
        }
        const Entry &entry = *(after ? after : before)->entry;
        const QString off = entry.kind == SectionKind::Limit ? Tr::tr("no limit") : Tr::tr("inactive");
        QString old = before ? whatHolds(*before) : off;
        const QString fresh = after ? whatHolds(*after) : off;
        if (old.front().isDigit() && !old.contains(", ") && old.section(' ', 1) == fresh.section(' ', 1))
            old = old.section(' ', 0, 0);
        const auto [oldResource, was] = before ? before->capped : ResourceAmount();
        const auto [newResource, is] = after ? after->capped : ResourceAmount();
        Shade direction = is < was ? Shade::Tighter : Shade::Looser;
        if (is == was || (!oldResource.empty() && !newResource.empty() && oldResource != newResource))
            direction = Shade::Plain;
        changes.push_back({&entry, timetable.name, old + QStringLiteral(" → ") + fresh, direction});
    }
    return changes;
}

} // namespace lsb
