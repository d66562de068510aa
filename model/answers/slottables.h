#pragma once

#include "model/answers/audience.h"
#include "model/answers/matrix.h"

namespace lsb {

/// The tables of the policy page: how many slots users may hold in each queue. Queues with the same amounts share a
/// row, and those that bar the users have none.
class SlotTables
{
public:
    /// The first row has the headings. Empty if no queue takes the users.
    using Table = QList<QStringList>;

    SlotTables(const LimitModel &limits, const Audience &audience, const ClusterWeek &week, const Budget &budget);

    /// For the audience's reader or, with 0, for those who are in no group.
    Table ofUser(int user);
    /// For each member without a rule of their own, and for all together.
    Table ofGroup(const std::string &group);
    /// Whether some amount so far has a question mark.
    bool hasDoubt() const { return m_hasDoubt; }

private:
    /// The minutes in which each text holds.
    using TextsByTime = std::map<QString, WeekSet>;

    Table tableOf(const std::vector<int> &users, const CeilingGrid *together);
    bool bars(const std::set<const CeilingTimes *> &kinds) const;
    const QString &eachText(const std::set<const CeilingTimes *> &kinds);
    QString togetherText(const CeilingTimes &times);
    bool isPersonal(const Cap *cap);
    QString cellOf(const TextsByTime &texts);
    QString marked(const QString &text, bool isCertain);

    const LimitModel &m_limits;
    const Audience &m_audience;
    Ceilings m_ceilings;
    CeilingGrid m_each;
    std::vector<Matrix::Line> m_queues;
    bool m_hasDoubt = false;
    // A large site has these many times over.
    std::map<std::set<const CeilingTimes *>, QString> m_eachTexts;
    std::map<WeekSet, QString> m_timeTexts;
    std::unordered_map<const Cap *, bool> m_isPersonal;
};

} // namespace lsb
