#pragma once

#include "model/edit/text/aim.h"

namespace lsb {

/// Whether two values say the same at the same times, however they are spaced.
bool saysTheSame(const Value &a, const Value &b);
bool saysTheSame(const Entry &a, const Entry &b);

/// What has become of each entry through an edit. Entries that are commented out mean nothing, and do not count.
class EntryMapping
{
public:
    /// `after` must have its ids from `before`, and the aim must be about `before`.
    EntryMapping(const Snapshot &before, const Snapshot &after, const Aim &aim);

    const Snapshot &before() const { return m_before; }
    const Snapshot &after() const { return m_after; }
    /// Null for an entry that is gone.
    const Entry *successorOf(const Entry &entry) const { return m_successors[m_before.indexOf(entry)]; }
    /// Entries of `after` that succeed none.
    const std::vector<const Entry *> &additions() const { return m_additions; }
    /// Entries that were not meant and have changed, because they have a line in common with one that was.
    const std::vector<const Entry *> &sharers() const { return m_sharers; }
    /// Entries that were not meant and have changed for no such reason.
    const std::vector<const Entry *> &victims() const { return m_victims; }

private:
    void link(const Entry &entry, const Entry &successor);
    bool isFree(const Entry *candidate) const;
    void matchByContent(std::vector<const Entry *> &entries);
    void sortOut(const std::vector<const Entry *> &changed, const Aim &aim);
    void findTablesWithSharedAdditions();
    void findRowsWithNewReadings(const Aim &aim);

    const Snapshot &m_before;
    const Snapshot &m_after;
    std::vector<const Entry *> m_successors;
    std::vector<bool> m_taken;
    std::vector<const Entry *> m_additions;
    std::vector<const Entry *> m_sharers;
    std::vector<const Entry *> m_victims;
};

} // namespace lsb
