#pragma once

#include "model/edit/text/plan.h"
#include "model/structure/periods.h"

#include <functional>

namespace lsb {

/// How a limit or a pool depends on the time, as the one choice of its form.
enum class Timing { Always, Sometimes, Varies };

/// Nothing if it is none of these, or has several schedules.
std::optional<Timing> timingOf(const Snapshot &snapshot, const Entry &entry);
/// The one branch in which the entry, or all of its amounts, stand. rootBranch if there is none.
int confiningBranchOf(const Entry &entry);

using TimingStep = std::function<Plan(const Snapshot &, const Entry &)>;
/// Each is planned on the result of the one before it. The entry keeps the times that it has. Otherwise it is confined
/// to the nights, or its amount varies with the working days. It must have a timing.
std::vector<TimingStep> stepsToTiming(const Snapshot &snapshot, const Entry &entry, Timing wanted);

/// For #if.
std::string conditionFor(const WeekSet &minutes);
/// Lets a new entry hold only at some times, which is the point.
Plan confineOnPurpose(const Snapshot &snapshot, const Entry &entry, std::string_view condition);

} // namespace lsb
