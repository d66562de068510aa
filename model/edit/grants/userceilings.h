#pragma once

#include "model/edit/grants/request.h"
#include "model/limits/ceilings.h"

namespace lsb {

/// The caps on the jobs that a grant is for. The user is in just those open groups that the request names.
class UserCeilings
{
public:
    /// The meaning and the request must outlive it. With `undoesRaises`, an amount that a grant has raised has its old
    /// value, since that grant may end first.
    UserCeilings(const Meaning &meaning, const GrantRequest &request, Moment moment, bool undoesRaises);

    const LimitModel &limits() const { return m_limits; }
    Ceilings &ceilings() { return m_ceilings; }
    /// For the whole week, up to the amount of the grant.
    CeilingQuestion question() const;
    /// The minutes of the question in which the ceiling is below its `enough`.
    WeekSet minutesBelow(const CeilingQuestion &question);
    /// The words of which no file tells whether the user is in them, in the caps that would be in the way.
    const std::set<std::string> &openGroups() const { return m_openGroups; }

private:
    void settleMembership(Cap &cap, NameTable &names);
    bool isInList(std::string_view list, NameTable &names, bool isWorthAsking);
    bool isGrantee(std::string_view word) const;
    void undoRaise(Cap &cap) const;

    const Meaning &m_meaning;
    const GrantRequest &m_request;
    double m_amount;
    std::shared_ptr<NameTable> m_names;
    JobSet m_jobs{};
    std::set<std::string> m_openGroups;
    LimitModel m_limits;
    Ceilings m_ceilings;
};

} // namespace lsb
