#pragma once

#include "parser/syntaxfault.h"
#include "parser/weekset.h"
#include "parser/zones.h"

namespace lsb {

enum class WindowForm { Hours, Minutes, Days };

struct TimeWindow {
    WindowForm form = WindowForm::Minutes;
    /// Minutes since midnight or, in the form with days, since Sunday 00:00.
    int begin = 0;
    int end = 0;
    /// The two times, without the zone.
    std::string_view text;
    std::string_view zoneText;
    /// Null for cluster time, which an unknown abbreviation also means.
    const Zone *zone = nullptr;

    bool isDaily() const { return form != WindowForm::Days; }
    int period() const { return isDaily() ? minutesPerDay : minutesPerWeek; }
    int length() const { return (end - begin + period()) % period(); }
    /// Minutes to add to get from the window's zone to the cluster's.
    int shift(int clusterOffset) const { return zone ? shiftBetween(*zone, clusterOffset) : 0; }
    /// In cluster time: seven for a daily window, else one. They may reach beyond the week.
    std::vector<Span> spans(int clusterOffset) const;
    /// The times and the zone.
    std::string_view wholeText() const;
};

struct WindowList {
    std::vector<TimeWindow> windows;
    SyntaxFaults faults;
    /// False if some of the text is no window, so that `windows` tells only part of it.
    bool complete = true;

    /// Whether LSF accepts the list.
    bool isValid() const;
    bool isZoned() const;
    WeekSet minutes(int clusterOffset) const;
};

/// The windows inside time( ), which may overlap.
WindowList parseWindows(std::string_view text);
/// The value of TIME_WINDOW, whose windows must not overlap.
WindowList parseWindowValue(std::string_view text);

} // namespace lsb
