#pragma once

#include "model/limits/limitmodel.h"
#include "model/limits/moment.h"
#include "model/rules/snapshot.h"
#include "model/use/joblisting.h"
#include "model/wording/jobwords.h"

namespace lsb {

/// How full the counters of slots and jobs are, by a listing. Slots that are reserved for pending jobs are in none.
class Usage
{
public:
    struct Counter {
        const Cap *cap;
        /// Its name of each kind that the cap counts one by one.
        ByKind<int> names;
        /// Nothing if the listing cannot tell.
        std::optional<qint64> used;
        /// False if further jobs may count, or the cap may not hold.
        bool isCertain;

        /// 1 is full. -1 if the listing cannot tell.
        double fill() const;
        bool isFull() const { return fill() >= 1; }
        bool isOver() const { return used && double(*used) > cap->amount; }
        /// "312 of 400 slots"
        QString text() const;
    };

    /// Of the caps that hold at the moment.
    Usage(SnapshotPointer snapshot, ListingPointer listing, Moment moment);

    const Snapshot &snapshot() const { return *m_snapshot; }
    const JobListing &listing() const { return *m_listing; }
    const Moment &moment() const { return m_moment; }
    /// The fullest first. Those that no job touches are left out.
    const std::vector<Counter> &counters() const { return m_counters; }
    /// The fullest counter of a limit of the file. Null if no job touches it, or it counts neither slots nor jobs now.
    const Counter *fullestOf(EntryId limit) const;
    /// That counter in words, or why there is none.
    QString textFor(const Entry &limit) const;
    /// Whether the limit has a cap on slots or jobs at the moment.
    bool counts(EntryId limit) const { return m_fullest.contains(limit); }
    /// The one in which such a job would count. The cap may be of any model of the same snapshot. Nothing if it is
    /// not counted, or the job lacks a name for it.
    std::optional<Counter> counterOf(const Cap &cap, const std::map<Domain, std::string> &job) const;
    /// "ada in queue short"
    QString whoOf(const Counter &counter) const;
    /// What the listing cannot tell, as sentences.
    QStringList caveats() const;

private:
    class Tally;

    bool isCounted(const Cap &cap) const;
    bool canTell(const Cap &cap) const;
    bool isCertain(const Cap &cap) const;

    SnapshotPointer m_snapshot;
    ListingPointer m_listing;
    Moment m_moment;
    LimitModel m_limits;
    mutable JobWords m_words;
    std::vector<Counter> m_counters;
    std::unordered_map<const void *, std::vector<const Counter *>> m_bySource;
    std::unordered_map<EntryId, const Counter *> m_fullest;
};

using UsagePointer = std::shared_ptr<const Usage>;

} // namespace lsb
