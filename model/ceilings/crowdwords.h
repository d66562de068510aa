#pragma once

#include "model/ceilings/ceilings.h"

namespace lsb {

/// Puts sets of names into words, with groups where it can.
class CrowdWords
{
public:
    /// The survey must outlive it.
    explicit CrowdWords(const Survey &survey) : m_survey(survey), m_groupMembers(survey.by().size()) {}

    /// "optics (24 users) in regress"
    QString describe(const Crowd &crowd);
    /// "optics except kim", "all others". `position` is among the survey's kinds, and the members are sorted.
    QString describe(int position, const std::vector<int> &members);
    /// Whether no such job can be, since it would need a queue or an application that the cluster lacks.
    bool isVoid(const Crowd &crowd) const;
    /// Whether every name of this kind is in some file, so that the stranger is nobody.
    bool isClosed(int position) const;
    /// Those whom the group holds for sure, sorted.
    const std::vector<int> &membersOf(int position, const NameSpace::Group &group);

private:
    /// The members must not have the stranger.
    QStringList cover(int position, const std::vector<int> &members);
    std::vector<int> othersThan(int position, const std::vector<int> &members) const;

    const Survey &m_survey;
    std::vector<std::unordered_map<const NameSpace::Group *, std::vector<int>>> m_groupMembers;
};

/// "Users", "Queues"
QString domainLabel(Domain domain);
/// "160 slots", "800 slots, shared", "no ceiling"
QString describeCeiling(const Bound *cap);

/// The same with its source, and whether it is certain.
QString describe(const Ceiling &ceiling);

} // namespace lsb
