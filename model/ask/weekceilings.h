#pragma once

#include "model/ask/assist/jobnames.h"
#include "model/ask/calendar/weeksteps.h"
#include "model/limits/budget.h"

namespace lsb {

/// The ceiling of slots through the week, for the jobs of some names.
struct WeekCeilings {
    struct Row {
        QString name;
        /// "Most: 480 slots, daily 18:00 to 08:00"
        QString summary;
        WeekSteps steps;
    };

    /// That of the names as they were given, and then one for each queue in which a user's varies or has a schedule.
    std::vector<Row> rows;
    /// The limits that count some of these jobs.
    std::set<EntryId> limits;

    /// Empty without names.
    static WeekCeilings of(const Snapshot &snapshot, const JobNames &names, const ClusterWeek &week,
                           const Budget &budget = {});
};

} // namespace lsb
