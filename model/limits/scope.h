#pragma once

#include "model/limits/askednames.h"
#include "model/limits/budget.h"

#include <unordered_map>

namespace lsb {

/// The order in which jobs are told apart. Queues come first, since their bars tie users to hosts.
constexpr std::array searchOrder{Domain::Queue,   Domain::User,       Domain::Host,
                                 Domain::Project, Domain::LicProject, Domain::App};

/// One view at one minute.
struct Occasion {
    static constexpr int anyMinute = -1;

    Views views = ~0U;
    int minute = anyMinute;
};

/// A term as it bears on the jobs of one question.
struct Constraint {
    const Term *term;
    double amount;
    Views views;
    /// Null where it holds in all of the question's minutes.
    const WeekSet *minutes;
    /// The kinds of which it leaves some of the question's names out.
    Kinds narrow = 0;
    /// Of the kinds whose jobs are added up: those for whose names it has a counter each.
    Kinds each = 0;
    /// Of the kinds whose jobs are added up: those that it is narrow in, or has a counter each for.
    Kinds divided = 0;

    bool isNarrow(Domain kind) const { return (narrow & bitOf(kind)) != 0; }
    /// Whether it has all the jobs that are added up in one counter, where it counts them.
    bool isWhole() const { return divided == 0; }
    bool holdsOn(Occasion occasion) const
    {
        return (views & occasion.views) != 0
               && (!minutes || occasion.minute == Occasion::anyMinute || minutes->contains(occasion.minute));
    }
};

/// The tightest first.
using Constraints = std::vector<const Constraint *>;

/// The constraints of one question. Those that count only some of the jobs that are added up are many, and a witness
/// meets few of them, so these are read when it does.
class Scope
{
public:
    using Asked = ByKind<std::shared_ptr<const AskedNames>>;

    /// The question must outlive it.
    Scope(std::shared_ptr<const TermIndex> index, Asked asked, const CeilingQuestion &question, Budget budget);
    Q_DISABLE_COPY_MOVE(Scope)
    ~Scope() = default;

    const CeilingQuestion &question() const { return m_question; }
    const Budget &budget() const { return m_budget; }
    const std::shared_ptr<const TermIndex> &index() const { return m_index; }
    const AskedNames &asked(Domain kind) const { return *m_asked[kind]; }
    /// The kinds of which the jobs of several names are added up, in the order of the search.
    const std::vector<Domain> &summedKinds() const { return m_summedKinds; }
    /// The constraint must be narrow in the kind.
    const ClassSet &classesOf(const Constraint &constraint, Domain kind) const
    {
        return m_index->axis(kind).classes.heldBy(constraint.term->sets[kind]);
    }
    bool dependsOnZone() const;

    /// All that are whole or tell apart the names with an answer each, and whatever else filedUnder() never gives.
    /// Their addresses follow their order.
    Constraints general() const;
    /// The other constraints, each with the classes of one summed kind. The tightest first.
    const std::vector<Constraint> &filedUnder(Domain kind, int number);

private:
    bool isWanted(const Cap &cap) const;
    /// Nothing if it counts none of the jobs. Leaves out its times.
    std::optional<Constraint> onJobs(const Term &term) const;
    std::optional<Constraint> constraintOf(const Term &term) const;
    void readGeneral();

    std::shared_ptr<const TermIndex> m_index;
    Asked m_asked;
    const CeilingQuestion &m_question;
    Budget m_budget;
    std::vector<Domain> m_summedKinds;
    Kinds m_summed = 0;
    std::vector<Constraint> m_general;
    ByKind<std::unordered_map<int, std::vector<Constraint>>> m_filed;
};

} // namespace lsb
