#pragma once

#include "parser/timewindow.h"

#include <optional>

namespace lsb {

/// The same hours on some days of the week, as people think of a schedule.
struct Period {
    static constexpr unsigned everyDay = 0x7F;
    static constexpr unsigned mondayToFriday = 0x3E;

    /// A bit for each day on which it begins. Bit 0 is Sunday.
    unsigned days = 0;
    /// Minutes since midnight. An end that is not after the begin lies on the next day.
    int begin = 0;
    int end = 0;

    bool isOn(int day) const { return (days >> day & 1U) != 0; }
    int length() const { return (end - begin + minutesPerDay - 1) % minutesPerDay + 1; }
    bool operator==(const Period &) const = default;
};

WeekSet minutesOf(const std::vector<Period> &periods);
/// Few periods that make up these minutes.
std::vector<Period> periodsOf(const WeekSet &minutes);

/// The minutes of a list on the clocks of its own zone. Nothing if it is unreadable, or has several zones.
std::optional<WeekSet> ownMinutesOf(const WindowList &list);
/// One daily window for a stretch that comes every day, and a window with days for each other, from Monday on.
std::vector<TimeWindow> windowsFor(const WeekSet &minutes);
/// A legal list of windows for these minutes. Windows of `old` that are still wanted keep their place and spelling.
std::string spellMinutes(const WeekSet &minutes, const WindowList &old, std::string_view zone);

/// The windows of the list that have the same hours as this one on other days, and itself. Sorted.
std::vector<int> seriesOf(const WindowList &list, int window);

constexpr Period usualDays{Period::mondayToFriday, 8 * 60, 18 * 60};
constexpr Period usualNights{Period::everyDay, 20 * 60, 6 * 60};

struct UsualSchedule {
    const char *untranslatedLabel;
    std::vector<Period> periods;
};

const std::vector<UsualSchedule> &usualSchedules();

} // namespace lsb
