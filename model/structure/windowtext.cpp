#include "model/structure/windowtext.h"

#include "parser/text.h"

#include <algorithm>

namespace lsb {

std::string spellTimes(const TimeWindow &window)
{
    bool padsHours = false;
    bool padsMinutes = true;
    const std::size_t hyphen = std::min(window.text.find('-'), window.text.size());
    const bool hadDays = std::ranges::count(window.text, ':') > 2;
    for (std::string_view end :
         {window.text.substr(0, hyphen), window.text.substr(std::min(hyphen + 1, window.text.size()))}) {
        end.remove_prefix(hadDays ? end.find(':') + 1 : 0);
        padsHours |= end.size() > 1 && end[0] == '0' && isDigit(end[1]);
        padsMinutes &= !contains(end, ":") || end.size() - end.find(':') > 2;
    }
    const bool hoursOnly = window.form == WindowForm::Hours && window.begin % 60 == 0 && window.end % 60 == 0;
    const auto number = [](int value, bool padded) {
        return (padded && value < 10 ? "0" : "") + std::to_string(value);
    };
    const auto clock = [&](int minutes) {
        const std::string day = window.isDaily() ? "" : std::to_string(minutes / minutesPerDay) + ':';
        return day + number(minutes % minutesPerDay / 60, padsHours)
               + (hoursOnly ? "" : ':' + number(minutes % 60, padsMinutes));
    };
    return clock(window.begin) + '-' + clock(window.end);
}

TimeWindow onDay(TimeWindow daily, int day)
{
    const int length = daily.length();
    daily.form = WindowForm::Days;
    daily.begin += day * minutesPerDay;
    daily.end = wrapToWeek(daily.begin + length);
    return daily;
}

TimeWindow freeWindow(const WindowList &list)
{
    const Zone *zone = list.windows.empty() ? nullptr : list.windows.back().zone;
    const WeekSet taken = list.minutes(zone ? zone->offsetMinutes : 0);
    const TimeWindow office{WindowForm::Minutes, 8 * 60, 18 * 60};
    std::vector<TimeWindow> candidates{office};
    for (int day = 1; day <= 7; ++day)
        candidates.push_back(onDay(office, day % 7));
    for (int hour = 8; hour < 8 + 24; ++hour)
        candidates.push_back({WindowForm::Minutes, hour % 24 * 60, (hour + 1) % 24 * 60});
    const auto free =
        std::ranges::find_if(candidates, [&](const TimeWindow &w) { return (WeekSet(w.spans(0)) & taken).isEmpty(); });
    return free == candidates.end() ? office : *free;
}

std::string spellWindow(const TimeWindow &window)
{
    return spellTimes(window) + (window.zoneText.empty() ? "" : ' ' + std::string(window.zoneText));
}

std::string respellWindow(const TimeWindow &written, const TimeWindow &wanted)
{
    if (wanted.form != written.form || wanted.begin != written.begin || wanted.end != written.end)
        return spellWindow(wanted);
    return std::string(written.text) + (wanted.zoneText.empty() ? "" : ' ' + std::string(wanted.zoneText));
}

std::string mergedWindows(const WindowList &list)
{
    if (!list.complete || list.windows.empty())
        return {};
    const TimeWindow &first = list.windows.front();
    const auto sharesZone = [&](const TimeWindow &window) { return window.zoneText == first.zoneText; };
    const WeekSet minutes = list.minutes(first.zone ? first.zone->offsetMinutes : 0);
    if (!std::ranges::all_of(list.windows, sharesZone) || minutes.isWholeWeek())
        return {};
    const bool isDaily = std::ranges::all_of(list.windows, &TimeWindow::isDaily);
    std::vector<std::string> texts;
    for (const Span &span : minutes.stretches()) {
        TimeWindow window = first;
        if (!isDaily)
            window.form = WindowForm::Days;
        if (span.begin >= window.period())
            break;
        window.begin = span.begin;
        window.end = span.end % window.period();
        texts.push_back(spellWindow(window));
    }
    return joined(texts);
}

} // namespace lsb
