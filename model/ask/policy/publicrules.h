#pragma once

#include "model/ask/policy/slottables.h"

namespace lsb {

/// The caps that the slot tables of the policy page do not tell, from whichever file.
struct PublicRules {
    /// On named users and groups, and on everybody. A sentence for each set of jobs.
    QStringList onGroups;
    QStringList onAll;
    /// Those that hold for the reader only as a member of a group whose members no file lists.
    QStringList ifMember;
    /// The first row has the headings. Empty if no cap is on a project alone.
    QList<QStringList> projects;
    /// Of all amounts that the page shows.
    QStringList endDates;
    bool hasDoubt = false;

    static PublicRules of(const LimitModel &limits, Audience &audience, SlotTables &tables, const ClusterWeek &week);
};

} // namespace lsb
