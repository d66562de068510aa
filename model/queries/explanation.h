#pragma once

#include "model/queries/jobmatcher.h"
#include "model/limits/moment.h"
#include "model/rules/snapshot.h"

#include <map>

namespace lsb {

/// Which limits hold for a job. It never guesses, and knows nothing of current use.
class Explanation
{
public:
    struct Verdict {
        const Entry *limit;
        Applies applies;
        /// Those that are active at the job's time.
        std::vector<const Value *> values;

        /// As far as it does not hang on the job's names. `read` are the limit's values at that moment.
        static Verdict at(const Entry &limit, Moment moment, std::vector<const Value *> read);
        /// Why the limit holds for no job at that time, untranslated, or null.
        const char *dismissal(Moment moment) const;
        /// What was not understood may narrow the limit, or be its amount.
        bool isPartlyUnread() const;
    };

    /// A cap in lsb.queues, lsb.users or lsb.hosts that may count the job.
    struct OtherCap {
        const CapRow *row;
        const SlotCap *cap;
        Applies applies;
        /// The limit that holds in its place, or null.
        const Entry *replacement = nullptr;
        /// A looser limit with the same counter may do so.
        bool mayBeReplaced = false;

        /// Such as "QJOB_LIMIT of long".
        QString title() const;
        QString location() const;
        QString amountText() const;
        QString counter() const;
    };

    /// The smallest amount of one resource, of all caps that apply.
    struct Tightest {
        /// A key or a shared resource. Percentages are a resource of their own, with % behind it.
        std::string resource;
        Amount amount;
        QString name;
        QString path;
        int line;
        QString text;
        /// False if a tighter cap may apply, or this one may be replaced.
        bool isCertain = true;
        QString amountText = {};
        Applies applies = Applies::Yes;
        /// One of these two is set.
        const Verdict *verdict = nullptr;
        const OtherCap *other = nullptr;
    };

    Explanation(SnapshotPointer snapshot, Job job);
    Q_DISABLE_COPY_MOVE(Explanation)
    ~Explanation() = default;

    const Snapshot &snapshot() const { return *m_snapshot; }
    /// For every limit, in file order.
    const std::vector<Verdict> &verdicts() const { return m_verdicts; }
    const std::vector<OtherCap> &otherCaps() const { return m_otherCaps; }
    /// The same without those that only wait for a name to be given, of which there can be thousands.
    std::vector<const OtherCap *> otherCapsToShow() const;
    /// The queue's lists that keep the job out.
    const std::vector<const QueueAccess *> &bars() const { return m_bars; }
    std::vector<Tightest> tightestCaps() const;
    /// By resource, all caps that apply or may: the tightest first.
    std::map<std::string, std::vector<Tightest>> capsByResource() const;
    /// The kind of name that the job lacks and the limit asks for, or Domain::None.
    Domain missingFor(const Verdict &verdict) const;
    QStringList barTexts() const;
    /// Whether the cap is open only because the job lacks a name.
    bool waitsForName(const Tightest &cap) const;
    /// Whether the cap has a counter for each of some kind that the job leaves open, and so is no ceiling.
    bool countsPartOnly(const Tightest &cap) const;
    /// False if a limit that may apply, or an included file, was not read whole.
    bool isAllRead() const;
    /// A sentence for each name of the job that the cluster lacks.
    QStringList unknownNames() const;

    static QString answerText(const OtherCap &other);
    QString reason(const OtherCap &other) const;
    static QString answerText(Applies applies);
    QString reason(const Verdict &verdict) const;
    /// "40 slots and 2 jobs"
    QString amounts(const Verdict &verdict) const;
    /// Whether the counter is shared or personal.
    static QString counter(const Verdict &verdict);
    /// What bars the job, and a line for each resource: the smallest amount that applies, and a smaller one that might.
    QStringList tightest() const;
    QString caveat() const;
    /// All of it, for a ticket.
    QString asText() const;

private:
    /// By resource, and then by whether it applies.
    using Candidates = std::map<std::string, std::map<Applies, Tightest>>;

    JobMatcher::Match match(const Value &consumer) const;
    void findOtherCaps(Domain domain);
    void findReplacements();
    void findBars();
    Candidates candidates() const;

    SnapshotPointer m_snapshot;
    JobMatcher m_matcher;
    std::vector<OtherCap> m_otherCaps;
    std::vector<const QueueAccess *> m_bars;
    bool m_takesNameForUser = false;
    std::vector<Verdict> m_verdicts;
};

/// A sentence for each gap in the files that bears on every answer.
QStringList caveatsOf(const Snapshot &snapshot);

} // namespace lsb
