#pragma once

#include "model/ceilings/ceilings.h"

namespace lsb {

/// Some questions whose ceiling differs in the same way, in the same minutes.
struct CeilingChange {
    /// Empty where only the bar differs.
    std::string_view resource;
    Crowd crowd;
    WeekSet during;
    Ceiling before;
    Ceiling after;

    bool isCertain() const { return before.isCertain && after.isCertain; }
    bool isBarred() const { return before.isBarred && after.isBarred; }
    /// Of the two caps, that which has changed. The amounts must differ.
    const Bound &cause() const;
};

/// Every question and minute whose ceiling differs between the two sides of a survey.
struct Impact {
    SurveyPointer survey;
    /// A question is in one of them for each resource and minute. The loss of a last cap and a drop to zero come first.
    std::vector<CeilingChange> changes;
    /// Where a queue takes jobs that it barred, or the other way round.
    std::vector<CeilingChange> access;
    /// The changed caps that are the old or the new ceiling of some change.
    std::set<const Bound *> moving;
    /// For changed caps, the loosest ceiling that covers them. Null if there is none.
    std::map<const Bound *, const Bound *> covers;
    /// The changed caps that may or may not apply to someone.
    std::set<const Bound *> unsettled;

    Impact(SnapshotPointer before, SnapshotPointer after, std::vector<Domain> by, const ClusterWeek &week);

private:
    void compare(std::string_view resource);
    void compareAccess();
    void noteCovers(const Claims &claims, const std::array<CeilingTimes, 2> &times);
};

/// From 0 for the loss of a last cap or a drop to zero, over other drops, to rises.
int urgencyOf(const CeilingChange &change);

} // namespace lsb
