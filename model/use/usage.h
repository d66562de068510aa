#pragma once

#include "model/limits/limitmodel.h"
#include "model/limits/moment.h"
#include "model/rules/snapshot.h"
#include "model/use/joblisting.h"
#include "model/words/jobwords.h"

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
        /// The user with the most in it, as a position among the listing's names, and that much.
        int topUser = 0;
        qint64 topUsed = 0;

        /// 1 is full. -1 if the listing cannot tell.
        double fill() const;
        bool isFull() const { return fill() >= 1; }
        /// 0 if the listing cannot tell.
        qint64 free() const { return used ? std::max<qint64>(0, qint64(cap->amount) - *used) : 0; }
        bool isOver() const { return used && double(*used) > cap->amount; }
        /// "312 of 400 slots"
        QString text() const;
    };

    /// What a cap was read from. All models of one snapshot, and all pieces of one cap, share it.
    using Source = std::pair<const void *, std::string_view>;
    static Source sourceOf(const Cap &cap);

    /// Of the caps that hold at the moment.
    Usage(SnapshotPointer snapshot, ListingPointer listing, Moment moment);

    const Snapshot &snapshot() const { return *m_snapshot; }
    const JobListing &listing() const { return *m_listing; }
    const Moment &moment() const { return m_moment; }
    const LimitModel &limits() const { return m_limits; }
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
    /// Whether it caps slots or jobs at the moment.
    bool isCounted(const Cap &cap) const;
    /// Whether it is counted, and the listing lacks what its counters need.
    bool cannotTell(const Cap &cap) const { return m_untold.contains(sourceOf(cap)); }
    /// "ada in queue short"
    QString whoOf(const Counter &counter) const;
    /// What the listing cannot tell, as sentences.
    QStringList caveats() const;

private:
    class Tally;

    void addCounters(const std::vector<const Cap *> &caps);
    bool canTell(const Cap &cap) const;
    bool isCertain(const Cap &cap) const;

    SnapshotPointer m_snapshot;
    ListingPointer m_listing;
    Moment m_moment;
    std::vector<std::string> m_hostNames;
    LimitModel m_limits;
    mutable JobWords m_words;
    std::vector<Counter> m_counters;
    std::map<std::pair<Source, ByKind<int>>, const Counter *> m_byNames;
    std::set<Source> m_untold;
    /// The host groups that the listing has in place of their hosts.
    std::vector<const NameSet *> m_condensed;
    std::unordered_map<EntryId, const Counter *> m_fullest;
};

using UsagePointer = std::shared_ptr<const Usage>;

} // namespace lsb
