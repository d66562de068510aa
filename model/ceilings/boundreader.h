#pragma once

#include "model/ceilings/survey.h"
#include "model/queries/explanation.h"

namespace lsb {

/// Adds the limits, caps and bars of one side to a survey. It decides as Explanation does, but for all names at once.
class BoundReader
{
public:
    BoundReader(Survey &survey, int side);

    void read();

private:
    const WeekSet &minutesOf(const Activity &activity);
    /// The parts of the week in which none of the activities begins or ends.
    std::vector<WeekSet> partsOfWeek(const std::vector<const Activity *> &activities);
    Moment firstMomentOf(const WeekSet &minutes) const;
    /// Among the survey's kinds, or -1.
    int positionOf(Domain domain) const;
    Bound blank(Bound::Kind kind, const WeekSet &during) const;

    void readLimit(const Entry &limit);
    void readPhase(const Explanation::Verdict &verdict, const WeekSet &during);
    void narrow(Bound &bound, const Value &consumer);
    void addAmount(Bound bound, std::string_view resource, std::string_view number);
    std::vector<std::vector<GoverningRow>> rowsByClass(NameClasses &classes);
    void readOtherCaps(int position);
    WeekSet replacedDuring(const GoverningRow &row, const SlotCap &cap, std::string_view name) const;
    void readBars();

    Survey &m_survey;
    int m_side;
    const Snapshot &m_snapshot;
    const Cluster &m_cluster;
    Domains m_given = 0;
    /// By the activity's identity.
    std::unordered_map<const void *, WeekSet> m_minutes;
    /// When a limit with SLOTS has this scope.
    std::unordered_map<std::string, WeekSet> m_scopes;
};

} // namespace lsb
