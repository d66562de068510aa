#include "model/config/schedulegaps.h"

namespace lsb {

namespace {

/// A longer one, such as a night or a weekend, is meant.
constexpr int longestGap = 120;

using Caps = std::vector<const Cap *>;

bool hasSameCounters(const Cap &a, const Cap &b)
{
    const auto isSame = [](const NameSet *own, const NameSet *other) {
        return own == other || (own && other && own->listed == other->listed);
    };
    return a.resource == b.resource && a.each == b.each && std::ranges::equal(a.jobs, b.jobs, isSame);
}

/// Only those of which at least two change with the time.
std::vector<Caps> capsWithSameCounters(const LimitModel &limits)
{
    const auto isOwn = [&](const Cap &cap) { return cap.files == &limits.meaning() && cap.value; };
    std::unordered_map<const Names *, std::size_t> hashes;
    const auto hashOf = [&](const Cap &cap) {
        std::size_t hash = qHashMulti(0, std::hash<std::string_view>()(cap.resource), cap.each);
        for (const NameSet *set : cap.jobs) {
            const auto [known, isNew] = hashes.try_emplace(set ? &set->listed : nullptr);
            if (isNew && set)
                known->second = set->listed.hash();
            hash = qHashMulti(hash, known->second);
        }
        return hash;
    };
    std::vector<Caps> groups;
    std::unordered_multimap<std::size_t, std::size_t> byHash;
    for (const Cap &cap : limits.caps()) {
        if (!isOwn(cap) || cap.during.isAlways())
            continue;
        const auto [first, last] = byHash.equal_range(hashOf(cap));
        const auto same = std::find_if(
            first, last, [&](const auto &known) { return hasSameCounters(cap, *groups[known.second].front()); });
        if (same != last) {
            groups[same->second].push_back(&cap);
            continue;
        }
        byHash.emplace(hashOf(cap), groups.size());
        groups.push_back({&cap});
    }
    std::erase_if(groups, [](const Caps &caps) { return caps.size() < 2; });
    return groups;
}

std::vector<ScheduleGap> gapsBetween(const Caps &caps)
{
    WeekSet open = WeekSet::wholeWeek();
    for (const Cap *cap : caps) {
        if (cap->during.isZoned() || cap->during.isUnknown())
            return {};
        open = open - cap->during.minutes(0);
    }
    const auto holdingAt = [&](int minute) {
        return std::ranges::find_if(
            caps, [&](const Cap *cap) { return cap->during.minutes(0).contains(wrapToWeek(minute)); });
    };
    std::vector<ScheduleGap> gaps;
    for (const Span &stretch : open.stretches()) {
        if (stretch.length() > longestGap)
            continue;
        const Cap *ending = *holdingAt(stretch.begin - 1);
        const Cap *beginning = *holdingAt(stretch.end);
        // One amount that pauses, as at noon, takes no turns.
        if (ending->value == beginning->value)
            continue;
        const auto known = std::ranges::find_if(gaps, [&](const ScheduleGap &gap) {
            return std::minmax(gap.ending->value, gap.beginning->value) == std::minmax(ending->value, beginning->value);
        });
        ScheduleGap &gap = known == gaps.end() ? gaps.emplace_back(ScheduleGap{ending, beginning, {}}) : *known;
        gap.during = gap.during | WeekSet({stretch});
    }
    return gaps;
}

} // namespace

std::vector<ScheduleGap> scheduleGapsOf(const LimitModel &limits)
{
    std::vector<ScheduleGap> all;
    for (const Caps &caps : capsWithSameCounters(limits)) {
        const std::vector<ScheduleGap> gaps = gapsBetween(caps);
        const auto holdsAllWeek = [&](const Cap *cap) {
            return cap->limit && cap->during.isAlways() && hasSameCounters(*cap, *caps.front());
        };
        if (!gaps.empty() && std::ranges::none_of(limits.capsOn(caps.front()->jobs, false), holdsAllWeek))
            std::ranges::copy(gaps, std::back_inserter(all));
    }
    return all;
}

} // namespace lsb
