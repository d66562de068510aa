#include "model/edit/grants/userceilings.h"

#include "model/limits/capreaders.h"
#include "model/limits/ceilingtable.h"
#include "model/words/grantwords.h"
#include "parser/values.h"

namespace lsb {

namespace {

JobSet jobsOf(const GrantTerms &terms, NameTable &names)
{
    JobSet jobs{};
    jobs[Domain::User] = names.asked(Domain::User, terms.user);
    jobs[Domain::Queue] = terms.queue.empty() ? nullptr : names.asked(Domain::Queue, terms.queue);
    return jobs;
}

/// The list that decides whom a cap holds or, for a bar, lets pass. Empty where there is none.
std::string_view userListOf(const Cap &cap)
{
    if (cap.type == Cap::Type::Bar)
        return cap.slotCap->kind == Domain::User ? std::string_view(cap.slotCap->admitted) : "";
    if (cap.row && cap.row->domain == Domain::User && cap.subject != "default")
        return cap.subject;
    return cap.jobs[Domain::User]->text;
}

} // namespace

UserCeilings::UserCeilings(const Meaning &meaning, const GrantRequest &request, Moment moment, bool undoesRaises)
    : m_meaning(meaning), m_request(request), m_amount(amountOf(meaning, request.terms)),
      m_names(std::make_shared<NameTable>(std::vector{meaning.cluster})), m_jobs(jobsOf(request.terms, *m_names)),
      m_limits(meaning, m_names,
               [&](Cap &cap, NameTable &names) {
                   if (undoesRaises)
                       undoRaise(cap);
                   settleMembership(cap, names);
               }),
      m_ceilings({{&m_limits, Reading::Likely}}, ClusterWeek(moment))
{
}

void UserCeilings::undoRaise(Cap &cap) const
{
    const GrantMark *raise = cap.value ? raiseInForce(m_meaning, *cap.value, cap.resource) : nullptr;
    if (!raise)
        return;
    Value old = *cap.value;
    old.text = raise->from;
    const bool isPair = old.spec->kind == ValueKind::Resources;
    cap.amount =
        isPair ? double(wholeNumber(old.text).value_or(0)) : CappedAmount::of(m_meaning, old).amount.value_or(0);
}

bool UserCeilings::isGrantee(std::string_view word) const
{
    return std::ranges::any_of(m_meaning.grants, [&](const Grant &grant) { return grant.terms.user == word; });
}

bool UserCeilings::isInList(std::string_view list, NameTable &names, bool isWorthAsking)
{
    std::array<bool, 2> isIn{};
    for (const ListedName &listed : parseNames(list)) {
        const Applies holds = names.list(*m_meaning.cluster, Domain::User, listed.name)->holds(*m_jobs[Domain::User]);
        const bool isOpen = holds == Applies::Unknown && !isGrantee(listed.name);
        if (isOpen && isWorthAsking)
            m_openGroups.emplace(listed.name);
        isIn[int(listed.isExcluded())] |= holds == Applies::Yes || (isOpen && m_request.groups.contains(listed.name));
    }
    return isIn[0] && !isIn[1];
}

void UserCeilings::settleMembership(Cap &cap, NameTable &names)
{
    const NameSet *users = cap.jobs[Domain::User];
    const NameSet &user = *m_jobs[Domain::User];
    if (!users || users->holds(user) != Applies::Unknown)
        return;
    const NameSet *queue = m_jobs[Domain::Queue];
    const bool isInQueue = !queue || !cap.jobs[Domain::Queue] || cap.jobs[Domain::Queue]->holds(*queue) != Applies::No;
    const bool isWorthAsking = isInQueue && cap.bearsOn(m_request.terms.resource) && cap.amount < m_amount;
    const std::string_view list = userListOf(cap);
    const bool holds = list.empty() ? user.listed.isWithin(users->listed)
                                    : isInList(list, names, isWorthAsking) != (cap.type == Cap::Type::Bar);
    NameSet settled = NameSet::of(holds ? users->listed | user.listed : users->listed - user.listed);
    settled.text = users->text;
    cap.jobs[Domain::User] = names.kept(std::move(settled));
}

CeilingQuestion UserCeilings::question() const
{
    return {.jobs = m_jobs, .resource = m_request.terms.resource, .enough = m_amount};
}

WeekSet UserCeilings::minutesBelow(const CeilingQuestion &question)
{
    const CeilingTable table(m_ceilings, question);
    WeekSet minutes;
    for (const CeilingTable::Tile &tile : table.tiles()) {
        if (tile.sums->front().amount < question.enough)
            minutes = minutes | *tile.minutes;
    }
    return minutes;
}

} // namespace lsb
