#pragma once

#include "model/ceilings/bound.h"
#include "model/ceilings/nameclasses.h"
#include "model/limits/clusterweek.h"

#include <deque>

namespace lsb {

/// All bounds on the questions that give certain kinds of consumer, in one week. Immutable.
class Survey
{
public:
    /// One snapshot, or an old and a new one. Each kind may come once.
    Survey(std::vector<SnapshotPointer> snapshots, std::vector<Domain> by, ClusterWeek week);
    Q_DISABLE_COPY_MOVE(Survey)
    ~Survey() = default;

    const std::vector<SnapshotPointer> &snapshots() const { return m_snapshots; }
    const Sides &sides() const { return m_sides; }
    const ClusterWeek &week() const { return m_week; }
    const std::vector<Domain> &by() const { return m_by; }
    /// For each of by().
    const std::deque<NameClasses> &classes() const { return m_classes; }
    /// The tightest first, and of equals that which Explain would name.
    const std::vector<Bound> &bounds() const { return m_bounds; }
    /// The kinds that the questions leave open, and that some amount of the limit needs. 0 for most.
    Domains lackedBy(const Entry &limit) const;
    /// Those that some limit or cap bounds, also for other questions. Slots come first.
    std::vector<std::string_view> resources() const;

private:
    friend class BoundReader;

    void markChanges();

    std::vector<SnapshotPointer> m_snapshots;
    Sides m_sides;
    std::vector<Domain> m_by;
    ClusterWeek m_week;
    std::deque<NameClasses> m_classes;
    std::vector<Bound> m_bounds;
    std::unordered_map<const Entry *, Domains> m_lacked;
    std::set<std::string_view> m_resources;
};

using SurveyPointer = std::shared_ptr<const Survey>;

} // namespace lsb
