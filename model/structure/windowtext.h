#pragma once

#include "parser/timewindow.h"

namespace lsb {

/// The window's times as LSF reads them, without the zone. Keeps the form and the leading zeros of its
/// `text` as far as the times allow.
std::string spellTimes(const TimeWindow &window);
/// One day's occurrence of a daily window. 0 is Sunday.
TimeWindow onDay(TimeWindow daily, int day);

/// With the zone.
std::string spellWindow(const TimeWindow &window);
/// The same, but times that have not changed stay exactly as they are written.
std::string respellWindow(const TimeWindow &written, const TimeWindow &wanted);

/// The same minutes in windows that do not overlap. Empty if the zones differ, or no window could say it.
std::string mergedWindows(const WindowList &list);

} // namespace lsb
