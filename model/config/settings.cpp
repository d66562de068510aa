#include "model/config/settings.h"

#include "parser/weekparts.h"

namespace lsb {

const Value *Settings::find(const KeySpec *key) const
{
    const auto found = std::ranges::find(values.rbegin(), values.rend(), key, &Value::spec);
    return !key || found == values.rend() ? nullptr : *found;
}

std::string_view Settings::text(Key key) const
{
    const Value *value = find(key);
    return value && value->isFilled() ? value->text : std::string_view();
}

std::vector<Timed<Settings>> settingsOf(const Entry &entry, const ClusterWeek &week)
{
    if (entry.values.empty())
        return {};
    const WeekSet heeded = week.minutesOf(entry.activity.orAlways() & ~entry.ignored);
    std::vector<WeekSet> inForce;
    inForce.reserve(entry.values.size());
    std::vector<const WeekSet *> times{&heeded};
    for (const Value &value : entry.values)
        times.push_back(&inForce.emplace_back(week.minutesOf(value.inForce.orAlways())));

    std::vector<Timed<Settings>> all;
    for (const WeekSet &part : partsOfWeek(times)) {
        const int minute = part.spans().front().begin;
        if (!heeded.contains(minute))
            continue;
        Settings settings{entry.kind};
        for (std::size_t index = 0; index < inForce.size(); ++index) {
            if (inForce[index].contains(minute))
                settings.values.push_back(&entry.values[index]);
        }
        all.push_back({&entry, std::move(settings), part});
    }
    return all;
}

} // namespace lsb
