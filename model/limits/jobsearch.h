#pragma once

#include "model/limits/scope.h"

#include <QHash>

#include <bit>

namespace lsb {

/// What a constraint allows to some classes together. Names of one class are alike, so their counters are one.
struct Counter {
    const Constraint *constraint;
    double capacity;
    /// On the occasion that is being solved. The others only tell for which occasions a solution is good as well.
    bool holds;
    double load = 0;
    double price = 0;
};

/// Finds the jobs of a question whose counters cost less than 1 together. A job here is one class of each kind. With a
/// price of 1 on each full counter, those are the jobs that have room. With dual prices, they are the columns that a
/// linear programme lacks. It never visits all jobs: where the counters that rule some out do not depend on a kind, the
/// other classes of that kind are ruled out with them.
class JobSearch
{
public:
    static constexpr int done = -1;
    /// Gets the numbers of a job's counters. It must give one of them the price 1 and return that, or return `done`.
    using Visitor = std::function<int(std::span<const int>)>;

    /// Of the constraints, it heeds those that are not whole and lie below the bound.
    JobSearch(Scope &scope, const Constraints &constraints, Occasion occasion, double bound);

    /// Those that it has met so far. One that allows nothing starts at the price 1.
    std::vector<Counter> &counters() { return m_counters; }
    /// False if the visitor or the budget has ended it.
    bool run(const Visitor &visit);
    /// After a whole run, the counters with the price 1 that it needed to rule out the other jobs.
    std::vector<int> obstacles() const;

private:
    struct Key {
        const Term *term;
        /// For the kinds that it has a counter each for.
        ByKind<int> classes;

        bool operator==(const Key &) const = default;
        friend std::size_t qHash(const Key &key)
        {
            std::size_t mixed = std::bit_cast<std::size_t>(key.term);
            for (const int number : key.classes)
                mixed = mixed * 1'000'003 + number;
            return ::qHash(mixed);
        }
    };
    /// The jobs that have the classes chosen so far.
    struct Branch {
        /// Those that count some of the jobs, and depend on a kind that is still to come.
        Constraints open;
        double cost = 0;
    };

    // These return the kinds on whose classes it depends that no further job is left.
    Kinds descend(std::size_t depth);
    Kinds enter(std::size_t depth, const ClassPart &part);
    Kinds ruleOutBy(int counter);
    Kinds pricedKinds() const;

    const Constraint *narrowestBar(std::size_t depth) const;
    bool countsChosen(const Constraint &constraint, Kinds kinds) const;
    void take(const Constraint &constraint, std::size_t depth);
    int counterOf(const Constraint &constraint);

    Scope &m_scope;
    Occasion m_occasion;
    double m_bound;
    const std::vector<Domain> &m_kinds;
    std::vector<Counter> m_counters;
    QHash<Key, int> m_numbers;

    const Visitor *m_visit = nullptr;
    bool m_isEnded = false;
    ByKind<ClassPart> m_chosen{};
    /// For each depth, the kinds before it.
    std::array<Kinds, searchOrder.size() + 1> m_settled{};
    std::array<Branch, searchOrder.size() + 1> m_branches;
    /// The counters of the classes chosen so far.
    std::vector<int> m_path;
    std::vector<int> m_obstacles;
};

} // namespace lsb
