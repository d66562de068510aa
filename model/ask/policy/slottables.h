#pragma once

#include "model/ask/matrix.h"
#include "model/ask/policy/audience.h"

namespace lsb {

/// The tables of the policy page: how many slots users may hold, in all and in each queue.
class SlotTables
{
public:
    /// The first row has the headings.
    using Table = QList<QStringList>;

    SlotTables(const LimitModel &limits, const Audience &audience, const ClusterWeek &week, const Budget &budget);

    /// For the audience's reader or, without one, for those who are in no group. The total comes first. Queues with the
    /// same amounts share a row, and those that bar the user have none.
    Table ofUser();
    /// A row for each group whose members are known. It names only the queues in which they get something else than the
    /// lower of their total and the amount of ofUser().
    Table ofGroups();
    /// Whether the tables tell all that this cap does.
    bool tell(const Cap &cap, const NameSet *shownUsers) const;
    /// False on a page for all.
    bool barsReaderFrom(const NameSet &queues);
    /// Whether some amount so far has a question mark.
    bool hasDoubt() const { return m_hasDoubt; }

    /// The lowest and the highest of some users' ceilings at one time.
    struct SlotRange {
        double low = unlimited;
        double high = 0;
        /// All of them are.
        bool isBarred = true;
        bool isCertain = true;

        auto operator<=>(const SlotRange &) const = default;
    };
    using Amounts = std::map<SlotRange, WeekSet>;

private:
    /// Users with the same answers stand for each other.
    const Amounts &amountsOf(const CeilingGrid &grid, const std::vector<int> &users, int queue);
    QStringList rowOf(const std::string &group, const NameSet &users);
    QString queuesThatDiffer(const std::vector<int> &members, const Amounts &total);
    QString togetherText(const NameSet &users);
    QString textOf(const SlotRange &range);
    QString cellOf(const Amounts &amounts, const WeekSet &within = WeekSet::wholeWeek());
    QString cellOf(const std::map<QString, WeekSet> &texts);

    const LimitModel &m_limits;
    const Audience &m_audience;
    Ceilings m_ceilings;
    CeilingGrid m_byQueue;
    CeilingGrid m_totals;
    std::vector<Matrix::Line> m_queues;
    bool m_hasDoubt = false;
    // A large site has these many times over.
    std::map<std::set<const CeilingTimes *>, Amounts> m_amounts;
    std::map<WeekSet, QString> m_timeTexts;
};

} // namespace lsb
