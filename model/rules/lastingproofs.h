#pragma once

#include "model/config/expectations.h"
#include "model/rules/snapshot.h"

namespace lsb {

/// Tells which expectations need no new proof after an edit: those that held, and whose jobs no changed limit counts.
class LastingProofs
{
public:
    /// The model's entries must have their ids from the previous snapshot, which may be null and must outlive the
    /// model.
    LastingProofs(const LimitModel &limits, const Snapshot *previous);

    bool stillHolds(const Expectation &expectation) const;

private:
    void noteChanged(const Entry &limit);

    const LimitModel &m_limits;
    /// Null if nothing can be taken over.
    const Snapshot *m_previous;
    /// Of the limits that differ, in each version.
    std::vector<JobSet> m_changed;
};

} // namespace lsb
