#include "model/limits/jobsearch.h"

#include "model/base/distinct.h"

namespace lsb {

namespace {

/// Dual prices are a little off.
constexpr double fullPrice = 1 - 1e-7;

} // namespace

JobSearch::JobSearch(Scope &scope, const Constraints &constraints, Occasion occasion, double bound)
    : m_scope(scope), m_occasion(occasion), m_bound(bound), m_kinds(scope.summedKinds())
{
    for (std::size_t depth = 0; depth < m_kinds.size(); ++depth)
        m_settled[depth + 1] = m_settled[depth] | bitOf(m_kinds[depth]);
    std::ranges::copy_if(
        constraints, std::back_inserter(m_branches.front().open),
        [bound](const Constraint *constraint) { return !constraint->isWhole() && constraint->amount < bound; });
    scope.budget().spend(constraints.size());
}

bool JobSearch::run(const Visitor &visit)
{
    m_visit = &visit;
    m_isEnded = false;
    m_obstacles.clear();
    descend(0);
    return !m_isEnded;
}

std::vector<int> JobSearch::obstacles() const
{
    std::vector<int> numbers = m_obstacles;
    sortDistinct(numbers);
    return numbers;
}

Kinds JobSearch::descend(std::size_t depth)
{
    if (depth == m_kinds.size()) {
        const int counter = (*m_visit)(m_path);
        m_isEnded = counter == done;
        return m_isEnded ? 0 : ruleOutBy(counter);
    }
    const Domain kind = m_kinds[depth];
    const AskedNames &asked = m_scope.asked(kind);
    const auto firstObstacle = std::ssize(m_obstacles);
    const Constraint *bar = narrowestBar(depth);
    const Classes *admitted = bar ? &m_scope.classesOf(*bar, kind).listed : nullptr;
    Kinds causes = bar ? ruleOutBy(counterOf(*bar)) : 0;

    for (std::size_t index = 0; index < (admitted ? admitted->size() : asked.parts().size()); ++index) {
        const ClassPart *part = admitted ? asked.partOf((*admitted)[index]) : &asked.parts()[index];
        if (!part)
            continue;
        const auto ownObstacle = std::ssize(m_obstacles);
        const std::size_t pathLength = m_path.size();
        const Kinds cause = enter(depth, *part);
        m_path.resize(pathLength);
        if ((cause & bitOf(kind)) == 0) {
            m_obstacles.erase(m_obstacles.begin() + firstObstacle, m_obstacles.begin() + ownObstacle);
            return cause;
        }
        causes |= cause;
    }
    return causes & ~bitOf(kind);
}

/// One that admits only a few of the classes at this depth, or null.
const Constraint *JobSearch::narrowestBar(std::size_t depth) const
{
    const Domain kind = m_kinds[depth];
    const Constraint *narrowest = nullptr;
    std::size_t fewest = m_scope.asked(kind).parts().size();
    for (const Constraint *constraint : m_branches[depth].open) {
        const bool endsHere = (constraint->divided & ~m_settled[depth + 1]) == 0;
        if (constraint->amount > 0 || !endsHere || !constraint->holdsOn(m_occasion))
            continue;
        const ClassSet &barred = m_scope.classesOf(*constraint, kind);
        if (barred.isComplement && barred.listed.size() < fewest) {
            narrowest = constraint;
            fewest = barred.listed.size();
        }
    }
    return narrowest;
}

Kinds JobSearch::enter(std::size_t depth, const ClassPart &part)
{
    const Domain kind = m_kinds[depth];
    const Branch &outer = m_branches[depth];
    Branch &inner = m_branches[depth + 1];
    const std::vector<Constraint> &filed = m_scope.filedUnder(kind, part.number);
    m_scope.budget().spend(1 + outer.open.size() + filed.size());
    m_isEnded = m_scope.budget().isUsedUp();
    if (m_isEnded)
        return 0;

    m_chosen[kind] = part;
    inner.open.clear();
    const std::size_t firstNew = m_path.size();
    for (const Constraint *constraint : outer.open) {
        if (!constraint->isNarrow(kind) || m_scope.classesOf(*constraint, kind).holds(part.number))
            take(*constraint, depth);
    }
    for (const Constraint &constraint : filed) {
        if (constraint.amount < m_bound && countsChosen(constraint, m_settled[depth]))
            take(constraint, depth);
    }

    inner.cost = outer.cost;
    std::optional<int> obstacle;
    const auto kindsOf = [this](int counter) { return m_counters[counter].constraint->divided; };
    for (const int counter : std::span(m_path).subspan(firstNew)) {
        inner.cost += m_counters[counter].price;
        const bool isWider = !obstacle || std::popcount(kindsOf(counter)) < std::popcount(kindsOf(*obstacle));
        if (m_counters[counter].price >= fullPrice && isWider)
            obstacle = counter;
    }
    if (obstacle)
        return ruleOutBy(*obstacle);
    return inner.cost >= fullPrice ? pricedKinds() : descend(depth + 1);
}

Kinds JobSearch::ruleOutBy(int counter)
{
    m_obstacles.push_back(counter);
    return m_counters[counter].constraint->divided;
}

Kinds JobSearch::pricedKinds() const
{
    Kinds kinds = 0;
    for (const int counter : m_path) {
        if (m_counters[counter].price > 0)
            kinds |= m_counters[counter].constraint->divided;
    }
    return kinds;
}

bool JobSearch::countsChosen(const Constraint &constraint, Kinds kinds) const
{
    return std::ranges::all_of(m_kinds, [&](Domain kind) {
        return (constraint.narrow & kinds & bitOf(kind)) == 0
               || m_scope.classesOf(constraint, kind).holds(m_chosen[kind].number);
    });
}

/// The constraint counts the classes that are chosen up to this depth.
void JobSearch::take(const Constraint &constraint, std::size_t depth)
{
    if ((constraint.divided & ~m_settled[depth + 1]) != 0)
        m_branches[depth + 1].open.push_back(&constraint);
    else
        m_path.push_back(counterOf(constraint));
}

int JobSearch::counterOf(const Constraint &constraint)
{
    Key key{constraint.term, {}};
    double capacity = constraint.amount;
    for (const Domain kind : m_kinds) {
        if ((constraint.each & bitOf(kind)) != 0) {
            key.classes[kind] = m_chosen[kind].number;
            capacity *= m_chosen[kind].size;
        }
    }
    if (const auto known = m_numbers.constFind(key); known != m_numbers.cend())
        return *known;
    const bool holds = capacity < unlimited && constraint.holdsOn(m_occasion);
    m_counters.push_back({&constraint, capacity, holds, 0, holds && capacity == 0 ? 1.0 : 0.0});
    return *m_numbers.insert(key, int(m_counters.size()) - 1);
}

} // namespace lsb
