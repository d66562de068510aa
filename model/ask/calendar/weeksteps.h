#pragma once

#include "model/limits/clusterweek.h"
#include "model/limits/question.h"
#include "model/rules/snapshot.h"

namespace lsb {

class CeilingTable;

/// The minutes of the week in which one amount holds, for a chart.
struct WeekStep {
    WeekSet during;
    /// `unlimited` for no limit.
    double amount;
    /// "480"
    QString label;
    /// With its times and, for a ceiling, the caps that it rests on.
    QString description = {};
};

/// The least amount first.
using WeekSteps = std::vector<WeekStep>;

/// One step for each amount.
WeekSteps stepsOf(const CeilingTable &table);
/// Of the first amount of a limit that depends on the time, together with its namesakes in the other branches. Empty if
/// it has no such amount.
WeekSteps stepsOf(const Snapshot &snapshot, const Entry &limit, const ClusterWeek &week);

} // namespace lsb
