#pragma once

#include "model/edit/text/plan.h"
#include "model/structure/valueplaces.h"

namespace lsb {

struct WindowChange {
    /// Minutes by which each end moves.
    int begin = 0;
    int end = 0;
    /// Changes only the occurrence that starts on this day of its own zone, for which a daily window is split into
    /// seven. Otherwise the same hours change on all days.
    int onlyDay = -1;
    bool remove = false;
};

/// Keeps the window's zone and, as far as the new times allow, its spelling. The last window cannot be removed here.
Plan changeWindow(const Snapshot &snapshot, const Entry &entry, WindowListRef list, int window, WindowChange change);
/// The windows are in cluster time, and are written in the zone of the list. Without a list, the entry's first
/// is meant, and an entry that has none is put under a new #if. Switching it off at other times is not the point.
Plan addWindows(const Snapshot &snapshot, const Entry &entry, std::optional<WindowListRef> list,
                std::vector<TimeWindow> windows, int clusterOffset);
/// The same hours on days in a row: one window for each day, or one daily window for all seven.
/// An end before the begin lies on the next day.
std::vector<TimeWindow> windowsOnDays(int firstDay, int dayCount, int beginOfDay, int endOfDay);

} // namespace lsb
