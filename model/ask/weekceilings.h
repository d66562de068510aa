#pragma once

#include "model/ask/calendar/schedule.h"
#include "model/limits/budget.h"

namespace lsb {

/// The ceiling of slots through the week, for a user, a group, a queue, or one of them in a queue.
struct WeekCeilings {
    struct Step {
        WeekSet during;
        /// "480"
        QString label;
        /// With the caps that it rests on.
        QString description;
        Shade shade;
    };
    struct Row {
        QString name;
        /// "Most: 480 slots, daily 18:00 to 08:00"
        QString summary;
        std::vector<Step> steps;
        double most = 0;
    };

    /// That of the names as they were given, and then one for each queue in which a user's varies or has a schedule.
    std::vector<Row> rows;
    /// The limits that count some of these jobs.
    std::set<EntryId> limits;

    /// A name that the files use for a queue is one, and any other a user or a group. Empty without names.
    static WeekCeilings of(const Snapshot &snapshot, const QStringList &names, const ClusterWeek &week,
                           const Budget &budget = {});
};

} // namespace lsb
