#pragma once

#include "model/edit/plan.h"

namespace lsb {

/// Names one of an entry's lists of windows without offsets, so that an intent can wait.
struct WindowListRef {
    bool inCondition = false;
    /// Into branchesOf() for a condition, and else into the slots of TIME_WINDOW.
    int index = 0;

    bool operator==(const WindowListRef &) const = default;
};

struct WindowChange {
    /// Minutes by which each end moves.
    int begin = 0;
    int end = 0;
    /// Splits a daily window into seven and changes only the one that starts on this day of its own zone.
    int onlyDay = -1;
    bool remove = false;
};

/// Keeps the window's zone and, as far as the new times allow, its spelling. The last window cannot be removed here.
Plan changeWindow(const Snapshot &snapshot, const Entry &entry, WindowListRef list, int window, WindowChange change);
/// The windows are in cluster time, and are written in the zone of the list. Without a list, the entry's first
/// is meant, and an entry that has none is put under a new #if.
Plan addWindows(const Snapshot &snapshot, const Entry &entry, std::optional<WindowListRef> list,
                std::vector<TimeWindow> windows, int clusterOffset);
/// The same hours on days in a row: one window for each day, or one daily window for all seven.
/// An end before the begin lies on the next day.
std::vector<TimeWindow> windowsOnDays(int firstDay, int dayCount, int beginOfDay, int endOfDay);

} // namespace lsb
