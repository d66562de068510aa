#include "model/structure/periods.h"

#include "model/structure/windowtext.h"
#include "parser/text.h"

#include <QtGlobal>

#include <algorithm>
#include <ranges>

namespace lsb {

namespace {

constexpr int daysPerWeek = 7;

Span spanOn(const Period &period, int day)
{
    const int begin = day * minutesPerDay + period.begin;
    return {begin, begin + period.length()};
}

bool holds(const WeekSet &minutes, Span span)
{
    return (WeekSet({span}) & ~minutes).isEmpty();
}

/// On each day on which these hours lie within the minutes.
Period repeated(Period period, const WeekSet &minutes)
{
    for (int day = 0; day < daysPerWeek; ++day)
        period.days |= unsigned(holds(minutes, spanOn(period, day))) << day;
    return period;
}

void addTo(std::vector<Period> &periods, Span span)
{
    const Period own{1U << wrapToWeek(span.begin) / minutesPerDay, span.begin % minutesPerDay,
                     span.end % minutesPerDay};
    const auto alike = std::ranges::find_if(
        periods, [&](const Period &other) { return other.begin == own.begin && other.end == own.end; });
    if (alike == periods.end())
        periods.push_back(own);
    else
        alike->days |= own.days;
}

std::vector<Span> ownSpans(const TimeWindow &window)
{
    return window.spans(window.zone ? window.zone->offsetMinutes : 0);
}

/// The same hours, on whatever day.
bool areAlike(Span a, Span b)
{
    return a.length() == b.length() && (a.begin - b.begin) % minutesPerDay == 0;
}

} // namespace

WeekSet minutesOf(const std::vector<Period> &periods)
{
    std::vector<Span> spans;
    for (const Period &period : periods) {
        for (int day = 0; day < daysPerWeek; ++day) {
            if (period.isOn(day))
                spans.push_back(spanOn(period, day));
        }
    }
    return WeekSet(spans);
}

std::vector<Period> periodsOf(const WeekSet &minutes)
{
    std::vector<Period> periods;
    for (const Span &span : minutes.stretches()) {
        if (span.length() < minutesPerDay)
            addTo(periods, span);
    }
    const Period wholeDays = repeated({}, minutes);
    // The nights go on through a weekend that is taken whole, so they are daily.
    for (Period &period : periods) {
        const Period daily = repeated(period, minutes);
        if (daily.days == Period::everyDay)
            period = daily;
    }
    if (wholeDays.days != 0)
        periods.push_back(wholeDays);
    const WeekSet rest = minutes & ~minutesOf(periods);
    for (const Span &span : rest.stretches()) {
        const int midnight = span.length() > minutesPerDay ? span.end - span.end % minutesPerDay : span.end;
        addTo(periods, {span.begin, midnight});
        if (midnight < span.end)
            addTo(periods, {midnight, span.end});
    }
    return periods;
}

std::optional<WeekSet> ownMinutesOf(const WindowList &list)
{
    if (!list.complete)
        return std::nullopt;
    std::vector<Span> spans;
    for (const TimeWindow &window : list.windows) {
        if (window.zoneText != list.windows.front().zoneText)
            return std::nullopt;
        std::ranges::copy(ownSpans(window), std::back_inserter(spans));
    }
    return WeekSet(spans);
}

std::vector<TimeWindow> windowsFor(const WeekSet &minutes)
{
    constexpr int noon = minutesPerDay / 2;
    // No window can be a whole day or week long.
    if (minutes.isWholeWeek())
        return {{WindowForm::Hours, 0, noon}, {WindowForm::Hours, noon, 0}};
    std::vector<Span> stretches = minutes.stretches();
    const auto fromMonday = [](const Span &span) { return wrapToWeek(span.begin - minutesPerDay); };
    std::ranges::sort(stretches, {}, fromMonday);
    std::vector<TimeWindow> windows;
    for (const Span &span : stretches) {
        const auto isAlike = [&](const Span &other) { return areAlike(span, other); };
        if (std::ranges::count_if(stretches, isAlike) < daysPerWeek)
            windows.push_back({WindowForm::Days, span.begin, wrapToWeek(span.end)});
        else if (fromMonday(span) < minutesPerDay)
            windows.push_back({WindowForm::Minutes, span.begin % minutesPerDay, span.end % minutesPerDay});
    }
    return windows;
}

std::string spellMinutes(const WeekSet &minutes, const WindowList &old, std::string_view zone)
{
    std::vector<std::pair<std::ptrdiff_t, std::string>> placed;
    WeekSet rest = minutes;
    const std::vector<Span> stretches = minutes.stretches();
    const auto isStretch = [&](Span span) { return std::ranges::count(stretches, span) > 0 && holds(rest, span); };
    for (std::ptrdiff_t index = 0; index < std::ssize(old.windows); ++index) {
        TimeWindow window = old.windows[index];
        const Span own = ownSpans(window).front();
        const auto isAlike = [&](const Span &other) { return areAlike(own, other); };
        const bool hasBecomeDaily = !window.isDaily() && std::ranges::count_if(stretches, isAlike) == daysPerWeek
                                    && std::ssize(seriesOf(old, int(index))) < daysPerWeek;
        if (hasBecomeDaily || !std::ranges::all_of(ownSpans(window), isStretch))
            continue;
        rest = rest & ~WeekSet(ownSpans(window));
        window.zoneText = zone;
        placed.emplace_back(index, respellWindow(window, window));
    }
    for (TimeWindow window : windowsFor(rest)) {
        const WeekSet own(ownSpans(window));
        const auto replaced = std::ranges::find_if(
            old.windows, [&](const TimeWindow &other) { return own.intersects(WeekSet(ownSpans(other))); });
        if (!old.windows.empty()) {
            const TimeWindow &model = replaced == old.windows.end() ? old.windows.back() : *replaced;
            window.text = model.text;
            if (window.isDaily() && model.isDaily())
                window.form = model.form;
        }
        window.zoneText = zone;
        placed.emplace_back(replaced - old.windows.begin(), spellWindow(window));
    }
    std::ranges::stable_sort(placed, {}, [](const auto &item) { return item.first; });
    std::vector<std::string> texts;
    std::ranges::copy(placed | std::views::values, std::back_inserter(texts));
    return joined(texts);
}

std::vector<int> seriesOf(const WindowList &list, int window)
{
    const TimeWindow &own = list.windows[window];
    if (own.isDaily() || own.length() >= minutesPerDay)
        return {window};
    std::vector<int> series;
    for (int index = 0; index < std::ssize(list.windows); ++index) {
        const TimeWindow &other = list.windows[index];
        const bool hasSameHours = other.length() == own.length() && (other.begin - own.begin) % minutesPerDay == 0;
        if (!other.isDaily() && hasSameHours && other.zoneText == own.zoneText)
            series.push_back(index);
    }
    return series;
}

const std::vector<UsualSchedule> &usualSchedules()
{

    constexpr Period weekend{Period::everyDay & ~Period::mondayToFriday};
    static const std::vector<UsualSchedule> schedules{
        {QT_TRANSLATE_NOOP("Tr", "Working days"), {usualDays}},
        {QT_TRANSLATE_NOOP("Tr", "Nights"), {usualNights}},
        {QT_TRANSLATE_NOOP("Tr", "Weekend"), {weekend}},
        {QT_TRANSLATE_NOOP("Tr", "Nights and weekend"), {usualNights, weekend}}};
    return schedules;
}

} // namespace lsb
