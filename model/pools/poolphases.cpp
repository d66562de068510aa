#include "model/pools/poolphases.h"

#include "parser/weekparts.h"

#include <set>

namespace lsb {

PoolPhases PoolPhases::of(const std::vector<const Meaning *> &versions, const ClusterWeek &week)
{
    PoolPhases phases;
    std::set<WeekSet> times;
    const auto note = [&](const Activity &activity) {
        phases.isZoned |= activity.isZoned();
        if (!activity.isAlways())
            times.insert(week.minutesOf(activity));
    };
    for (const Meaning *version : versions) {
        for (const Entry &pool : version->liveEntries(SectionKind::Pool)) {
            note(pool.activity);
            note(pool.ignored);
            std::ranges::for_each(pool.values, note, &Value::activity);
        }
    }
    std::vector<const WeekSet *> sets;
    std::ranges::transform(times, std::back_inserter(sets), [](const WeekSet &minutes) { return &minutes; });
    phases.all = partsOfWeek(sets);
    phases.isComplete = phases.all.size() <= most;
    phases.all.resize(std::min(phases.all.size(), most));
    return phases;
}

bool holdsAt(const Entry &entry, const Moment &moment)
{
    return moment.isIn(entry.activity) && (entry.ignored.isUnknown() || !moment.isIn(entry.ignored));
}

const Value *valueAt(const Entry &entry, Key key, const Moment &moment)
{
    const std::vector<const Value *> values = entry.valuesAt(moment.minuteOfWeek, moment.utcOffset);
    const auto found = std::ranges::find(values, key, &Value::key);
    return found == values.end() ? nullptr : *found;
}

} // namespace lsb
