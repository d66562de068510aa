#include "model/structure/windowtext.h"

#include "model/structure/periods.h"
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
    const std::optional<WeekSet> minutes = ownMinutesOf(list);
    if (!minutes || minutes->isEmpty() || minutes->isWholeWeek())
        return {};
    return spellMinutes(*minutes, list, list.windows.front().zoneText);
}

} // namespace lsb
