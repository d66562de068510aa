#include "model/config/sections.h"

namespace lsb {

namespace {

std::optional<WindowList> windowsIn(const Settings &settings)
{
    const std::string_view text = settings.text(Key::TimeWindow);
    return text.empty() ? std::nullopt : std::optional(parseWindowValue(text));
}

std::string_view listOrAll(std::string_view list)
{
    return list.empty() ? "all" : list;
}

Counting::Method methodOf(std::string_view text)
{
    using enum Counting::Method;
    if (text.empty())
        return ClusterDefault;
    if (sameWord(text, "PER_JOB"))
        return PerJob;
    return sameWord(text, "PER_HOST") ? PerHost : PerTask;
}

} // namespace

Limit Limit::of(const Settings &settings)
{
    Limit limit;
    for (const Value *value : settings.values) {
        const bool isOmitted = value->inForce.isNever() && !value->activity.isNever();
        if (value->isConsumer() && value->isFilled())
            limit.consumers[value->spec->domain] = value;
        else if (value->isResource() && value->state != Value::State::Missing && !isOmitted)
            limit.amounts.push_back(value);
    }
    limit.stopsJobs = wholeNumber(settings.text(Key::Slots)) == 0 || wholeNumber(settings.text(Key::Jobs)) == 0;
    return limit;
}

ReservationRight ReservationRight::of(const Settings &settings)
{
    return {listOrAll(settings.text(Key::Users)), listOrAll(settings.text(Key::Hosts)), windowsIn(settings)};
}

PowerPolicy PowerPolicy::of(const Settings &settings)
{
    PowerPolicy policy{settings.text(Key::Hosts), windowsIn(settings)};
    if (policy.windows)
        policy.idleMinutes = wholeNumber(settings.text(Key::MinIdleTime)).value_or(0);
    return policy;
}

Counting Counting::of(const Settings &settings)
{
    return {settings.text(Key::Resource), methodOf(settings.text(Key::Method)),
            sameWord(settings.text(Key::Reserve), "Y")};
}

WeekSet minutesWithin(const std::optional<WindowList> &windows, const WeekSet &during, const ClusterWeek &week)
{
    return windows ? during & week.resolve([&](int offset) { return windows->minutes(offset); }) : during;
}

} // namespace lsb
