#include "model/limits/sums.h"

#include "model/base/distinct.h"
#include "model/limits/jobsearch.h"
#include "model/limits/programme.h"

#include <bit>
#include <cmath>

namespace lsb {

// Jobs are filled greedily until they reach the bound, which settles most questions. Where they do not, some of the
// full counters usually count all jobs and add up to the same amount. Only if neither is so, a linear programme takes
// over the jobs, and gets those in addition that its prices call for.

namespace {

double toleranceAt(double amount)
{
    return std::min(1e-6 + amount * 1e-13, 0.01);
}

bool reaches(double amount, double goal)
{
    return amount >= goal || amount + toleranceAt(amount) >= goal;
}

/// Lower for a counter that rules out more of the search.
std::pair<int, int> reachOf(const Counter &counter)
{
    const Kinds kinds = counter.constraint->divided;
    int lastDepth = 0;
    for (int depth = 0; depth < std::ssize(searchOrder); ++depth) {
        if ((kinds & bitOf(searchOrder[depth])) != 0)
            lastDepth = depth;
    }
    return {lastDepth, std::popcount(kinds)};
}

class Solver
{
public:
    Solver(Scope &scope, const Constraints &constraints, Occasion occasion, double bound)
        : m_scope(scope), m_search(scope, constraints, occasion, bound), m_counters(m_search.counters()), m_bound(bound)
    {
    }

    /// Returns what the jobs use.
    double fillGreedily()
    {
        m_isFull = m_search.run([this](std::span<const int> job) { return fill(job); });
        return m_total;
    }

    Solution solve()
    {
        fillGreedily();
        const bool isSettled = reaches(m_total, m_bound) || (m_isFull && (findCover() || optimise()));
        if (!isSettled)
            return {Solution::State::WasCutShort};
        if (reaches(m_total, m_bound))
            return {Solution::State::ReachesBound, m_bound, exceeded()};
        const bool hasFractions = isRelative(m_scope.question().resource);
        const double amount =
            hasFractions ? std::round(m_total * 1e6) / 1e6 : std::floor(m_total + toleranceAt(m_total));
        return {Solution::State::IsOptimum, amount, exceeded(), proof()};
    }

private:
    std::size_t jobCount() const { return m_starts.size() - 1; }

    std::span<const int> countersOf(std::size_t job) const
    {
        return std::span(m_countersOfJobs).first(m_starts[job + 1]).subspan(m_starts[job]);
    }

    void keep(std::span<const int> job)
    {
        m_countersOfJobs.insert(m_countersOfJobs.end(), job.begin(), job.end());
        m_starts.push_back(m_countersOfJobs.size());
    }

    void use(std::span<const int> job, double amount)
    {
        m_total += amount;
        for (const int counter : job)
            m_counters[counter].load += amount;
    }

    int fill(std::span<const int> job)
    {
        double room = m_bound - m_total;
        for (const int number : job) {
            if (const Counter &counter = m_counters[number]; counter.holds)
                room = std::min(room, counter.capacity - counter.load);
        }
        keep(job);
        use(job, room);
        int widest = JobSearch::done;
        if (reaches(m_total, m_bound))
            return widest;
        for (const int number : job) {
            Counter &counter = m_counters[number];
            if (!counter.holds || !reaches(counter.load, counter.capacity))
                continue;
            counter.price = 1;
            if (widest == JobSearch::done || reachOf(counter) < reachOf(m_counters[widest]))
                widest = number;
        }
        return widest;
    }

    void clearPrices()
    {
        for (Counter &counter : m_counters)
            counter.price = counter.holds && counter.capacity == 0 ? 1 : 0;
    }

    /// Looks for full counters that count every job, and none of the filled ones twice. They get the price 1.
    bool findCover()
    {
        std::vector<int> obstacles = m_search.obstacles();
        double capacity = 0;
        clearPrices();
        for (const int number : obstacles) {
            capacity += m_counters[number].capacity;
            m_counters[number].price = 1;
        }
        if (reaches(m_total, capacity))
            return true;

        std::vector<std::vector<std::size_t>> jobsOf(m_counters.size());
        for (std::size_t job = 0; job < jobCount(); ++job) {
            for (const int number : countersOf(job)) {
                if (m_counters[number].price > 0)
                    jobsOf[number].push_back(job);
            }
        }
        std::ranges::stable_sort(obstacles, std::greater(), [this](int number) { return m_counters[number].capacity; });
        std::vector<bool> isCounted(jobCount());
        for (const int number : obstacles) {
            if (std::ranges::any_of(jobsOf[number], [&](std::size_t job) { return bool(isCounted[job]); })) {
                m_counters[number].price = 0;
                continue;
            }
            for (const std::size_t job : jobsOf[number])
                isCounted[job] = true;
        }
        return m_search.run([](std::span<const int>) { return JobSearch::done; });
    }

    /// False if the budget ran out.
    bool optimise()
    {
        Programme programme(m_total);
        for (std::size_t known = 0; known < jobCount();) {
            for (; known < jobCount(); ++known)
                addColumn(programme, countersOf(known));
            if (!programme.solve(m_scope.budget()))
                return false;
            takeSolution(programme);
            if (reaches(m_total, m_bound))
                return true;
            if (!m_search.run([this](std::span<const int> job) { return propose(job); }))
                return false;
        }
        return true;
    }

    void addColumn(Programme &programme, std::span<const int> job)
    {
        m_rows.resize(m_counters.size(), noRow);
        QVarLengthArray<int, 32> rows;
        for (const int number : job) {
            if (!m_counters[number].holds)
                continue;
            if (m_rows[number] == noRow)
                m_rows[number] = programme.addRow(m_counters[number].capacity);
            rows << m_rows[number];
        }
        programme.addColumn(rows);
    }

    void takeSolution(const Programme &programme)
    {
        clearPrices();
        for (std::size_t number = 0; number < m_counters.size(); ++number) {
            m_counters[number].load = 0;
            if (m_rows[number] != noRow)
                m_counters[number].price = programme.priceOf(m_rows[number]);
        }
        m_total = 0;
        for (std::size_t job = 0; job < jobCount(); ++job)
            use(countersOf(job), programme.amountOf(int(job)));
    }

    /// Takes a job that would raise the optimum. Others under its smallest counter would add little, and wait.
    int propose(std::span<const int> job)
    {
        keep(job);
        const int smallest = std::ranges::min(
            job, {}, [this](int number) { return m_counters[number].holds ? m_counters[number].capacity : unlimited; });
        m_counters[smallest].price = 1;
        return smallest;
    }

    Constraints exceeded() const
    {
        Constraints found;
        for (const Counter &counter : m_counters) {
            if (!counter.holds && !reaches(counter.capacity, counter.load))
                found.push_back(counter.constraint);
        }
        return withoutRepeats(std::move(found));
    }

    Constraints proof() const
    {
        Constraints found;
        for (const Counter &counter : m_counters) {
            if (counter.price > 0 && counter.capacity > 0)
                found.push_back(counter.constraint);
        }
        for (const int number : m_search.obstacles())
            found.push_back(m_counters[number].constraint);
        return withoutRepeats(std::move(found));
    }

    static Constraints withoutRepeats(Constraints constraints)
    {
        sortDistinct(constraints, &Constraint::term);
        return constraints;
    }

    static constexpr int noRow = -1;

    Scope &m_scope;
    JobSearch m_search;
    std::vector<Counter> &m_counters;
    double m_bound;
    double m_total = 0;
    /// No job has room beside those that were filled greedily.
    bool m_isFull = false;
    std::vector<int> m_countersOfJobs;
    std::vector<std::size_t> m_starts{0};
    /// For each counter, its row of the programme.
    std::vector<int> m_rows;
};

} // namespace

Solution solve(Scope &scope, const Constraints &constraints, Occasion occasion, double bound)
{
    return Solver(scope, constraints, occasion, bound).solve();
}

double leastSum(Scope &scope, const Constraints &constraints, double bound)
{
    return Solver(scope, constraints, {}, bound).fillGreedily();
}

} // namespace lsb
