#include "model/limits/scope.h"

#include "model/base/distinct.h"

namespace lsb {

Scope::Scope(std::shared_ptr<const TermIndex> index, Asked asked, const CeilingQuestion &question, Budget budget)
    : m_index(std::move(index)), m_asked(std::move(asked)), m_question(question), m_budget(std::move(budget))
{
    for (const Domain kind : searchOrder) {
        if (question.asksEach(kind) || m_asked[kind]->isOneName())
            continue;
        m_summedKinds.push_back(kind);
        m_summed |= bitOf(kind);
    }
    readGeneral();
}

bool Scope::isWanted(const Cap &cap) const
{
    if (!cap.bearsOn(m_question.resource) || (m_question.isIgnored && m_question.isIgnored(cap)))
        return false;
    if (cap.type == Cap::Type::Absence)
        return (m_question.presumed & bitOf(cap.jobs[Domain::Host] ? Domain::Host : Domain::Queue)) == 0;
    // No file tells a host's size, so the percentages of several hosts have no sum.
    return m_question.asksEach(Domain::Host) || cap.amount == 0 || !isRelative(cap.resource);
}

std::optional<Constraint> Scope::onJobs(const Term &term) const
{
    Kinds narrow = 0;
    for (const Domain kind : consumerKinds) {
        if (term.sets[kind] == Term::noSet)
            continue;
        const AskedNames::Held held = m_asked[kind]->heldBy(term.sets[kind]);
        if (held == AskedNames::Held::None)
            return std::nullopt;
        if (held == AskedNames::Held::Some)
            narrow |= bitOf(kind);
    }
    const Cap &cap = *term.cap;
    if (!isWanted(cap))
        return std::nullopt;
    // Any number of zeros is 0.
    const Kinds each = cap.amount > 0 ? cap.each & m_summed : 0;
    return Constraint{&term, cap.amount, term.views, nullptr, narrow, each, (narrow | each) & m_summed};
}

std::optional<Constraint> Scope::constraintOf(const Term &term) const
{
    std::optional<Constraint> constraint = onJobs(term);
    if (!constraint || constraint->amount >= m_question.enough)
        return std::nullopt;
    if (term.viewsIfTrusted != 0 && m_question.isTrusted && m_question.isTrusted(*term.cap))
        constraint->views |= term.viewsIfTrusted;
    if (constraint->views == 0 || (term.minutes && !term.minutes->intersects(m_question.within)))
        return std::nullopt;
    if (term.minutes && !term.minutes->covers(m_question.within))
        constraint->minutes = term.minutes;
    return constraint;
}

bool Scope::dependsOnZone() const
{
    return std::ranges::any_of(m_index->zoned(), [this](const Term *term) { return onJobs(*term).has_value(); });
}

void Scope::readGeneral()
{
    TermIndex::Terms terms = m_index->unfiled();
    for (const Domain kind : consumerKinds) {
        const std::vector<TermIndex::Set> &sets = m_index->axis(kind).sets;
        for (const int set : m_asked[kind]->coveringSets())
            std::ranges::copy(sets[set].filed, std::back_inserter(terms));
        if (!m_question.asksEach(kind))
            continue;
        for (const int set : m_asked[kind]->cuttingSets())
            std::ranges::copy(sets[set].terms, std::back_inserter(terms));
    }
    m_budget.spend(terms.size());
    for (const Term *term : terms) {
        if (const std::optional<Constraint> constraint = constraintOf(*term))
            m_general.push_back(*constraint);
    }
    sortDistinct(m_general, &Constraint::term);
}

Constraints Scope::general() const
{
    Constraints all;
    all.reserve(m_general.size());
    for (const Constraint &constraint : m_general)
        all.push_back(&constraint);
    return all;
}

const std::vector<Constraint> &Scope::filedUnder(Domain kind, int number)
{
    const auto [known, isNew] = m_filed[kind].try_emplace(number);
    std::vector<Constraint> &found = known->second;
    if (!isNew)
        return found;
    const TermIndex::Axis &axis = m_index->axis(kind);
    for (const int set : axis.setsListing[number]) {
        if (m_asked[kind]->heldBy(set) != AskedNames::Held::Some)
            continue;
        m_budget.spend(axis.sets[set].filed.size());
        for (const Term *term : axis.sets[set].filed) {
            const std::optional<Constraint> constraint = constraintOf(*term);
            if (constraint && (constraint->narrow & m_question.each) == 0)
                found.push_back(*constraint);
        }
    }
    std::ranges::sort(found, {}, &Constraint::term);
    return found;
}

} // namespace lsb
