#include "model/limits/weeksums.h"

#include "model/base/distinct.h"
#include "model/limits/numbering.h"
#include "model/limits/sums.h"

namespace lsb {

namespace {

/// The minutes of one sum in one view.
struct Period {
    WeekSet minutes;
    Sum sum;
};

/// The minutes in which a solution's jobs can run, and those in which they are also the optimum.
struct Validity {
    WeekSet ofJobs;
    WeekSet ofOptimum;
};

/// A sum rests on the caps that allow its jobs something, unless none does.
std::vector<const Cap *> capsOf(const Solution &solution)
{
    std::vector<const Cap *> caps;
    for (const Constraint *constraint : solution.proof) {
        if (constraint->amount > 0 || solution.amount == 0)
            caps.push_back(constraint->term->cap);
    }
    sortDistinct(caps);
    return caps;
}

class WeekSolver
{
public:
    WeekSolver(Scope &scope, const Constraints &constraints, double least)
        : m_scope(scope), m_constraints(constraints), m_least(least), m_isTooLate(scope.budget().isUsedUp())
    {
    }

    std::vector<Period> periodsIn(Views view)
    {
        m_view = view;
        m_validities.clear();
        std::vector<Period> periods;
        std::vector<Period> bounds = wholeBounds();
        // Jobs that reach a high bound also reach the lower ones.
        for (Period &bound : bounds | std::views::reverse) {
            if (m_isTooLate && bound.sum.amount > 0)
                bound.sum.isBound = true;
            else if (bound.sum.amount > m_least)
                takeOutLower(bound, periods);
            if (!bound.minutes.isEmpty())
                periods.push_back(std::move(bound));
        }
        return periods;
    }

private:
    /// For each minute, the tightest constraint that counts all of the jobs. The tightest first.
    std::vector<Period> wholeBounds() const
    {
        std::vector<Period> bounds;
        WeekSet rest = m_scope.question().within;
        for (const Constraint *constraint : m_constraints) {
            if (!constraint->isWhole() || (constraint->views & m_view) == 0)
                continue;
            m_scope.budget().spend(rest.spans().size());
            if (constraint->minutes && !constraint->minutes->intersects(rest))
                continue;
            WeekSet own = constraint->minutes ? rest & *constraint->minutes : rest;
            rest = constraint->minutes ? rest - own : WeekSet();
            bounds.push_back({std::move(own), {constraint->amount, {constraint->term->cap}}});
            if (rest.isEmpty())
                return bounds;
        }
        bounds.push_back({std::move(rest), {m_scope.question().enough}});
        return bounds;
    }

    /// Leaves the bound only those of its minutes in which the jobs reach it.
    void takeOutLower(Period &bound, std::vector<Period> &periods)
    {
        WeekSet open = bound.minutes;
        for (std::size_t index = 0; !open.isEmpty(); ++index) {
            if (index == m_solutions.size() && !solveAt(open.spans().front().begin, bound.sum.amount)) {
                bound.minutes = bound.minutes - open;
                periods.push_back({std::move(open), {bound.sum.amount, bound.sum.by, true}});
                return;
            }
            const Solution &solution = m_solutions[index];
            const bool isLower = solution.amount < bound.sum.amount;
            const WeekSet &valid = isLower ? validityOf(index).ofOptimum : validityOf(index).ofJobs;
            m_scope.budget().spend(open.spans().size());
            if (!valid.intersects(open))
                continue;
            if (isLower) {
                periods.push_back({open & valid, {solution.amount, capsOf(solution)}});
                bound.minutes = bound.minutes - periods.back().minutes;
            }
            open = open - valid;
        }
    }

    /// False if the budget ran out.
    bool solveAt(int minute, double bound)
    {
        Solution solution = solve(m_scope, m_constraints, {m_view, minute}, bound);
        if (solution.state == Solution::State::WasCutShort)
            return false;
        m_solutions.push_back(std::move(solution));
        return true;
    }

    const Validity &validityOf(std::size_t index)
    {
        while (m_validities.size() <= index)
            m_validities.push_back(validityOf(m_solutions[m_validities.size()]));
        return m_validities[index];
    }

    Validity validityOf(const Solution &solution) const
    {
        m_scope.budget().spend(solution.exceeded.size() + solution.proof.size());
        WeekSet minutes = m_scope.question().within;
        for (const Constraint *exceeded : solution.exceeded) {
            if ((exceeded->views & m_view) == 0)
                continue;
            if (!exceeded->minutes)
                return {};
            minutes = minutes - *exceeded->minutes;
        }
        const auto isHeeded = [this](const Constraint *constraint) { return (constraint->views & m_view) != 0; };
        if (solution.state != Solution::State::IsOptimum || !std::ranges::all_of(solution.proof, isHeeded))
            return {std::move(minutes), {}};
        Validity validity{minutes, minutes};
        for (const Constraint *constraint : solution.proof) {
            if (constraint->minutes)
                validity.ofOptimum = validity.ofOptimum & *constraint->minutes;
        }
        return validity;
    }

    Scope &m_scope;
    const Constraints &m_constraints;
    double m_least;
    /// The constraints may not be all any more.
    bool m_isTooLate;
    /// Those of one view serve the next as well.
    std::vector<Solution> m_solutions;
    Views m_view = 0;
    /// For the first solutions, in the view that is being solved.
    std::vector<Validity> m_validities;
};

/// The stretches of one view in the order of time, each with the number of its sum.
using Timeline = std::vector<std::pair<Span, int>>;

/// Cuts the minutes wherever the sum of some view changes, and joins those with the same sums.
std::map<std::vector<int>, std::vector<Span>> overlaid(const std::vector<Timeline> &timelines)
{
    std::map<std::vector<int>, std::vector<Span>> spans;
    std::vector<std::size_t> positions(timelines.size());
    std::vector<int> sums(timelines.size());
    while (positions.front() < timelines.front().size()) {
        Span common{0, minutesPerWeek};
        for (std::size_t view = 0; view < timelines.size(); ++view) {
            const auto &[span, sum] = timelines[view][positions[view]];
            common = {std::max(common.begin, span.begin), std::min(common.end, span.end)};
            sums[view] = sum;
        }
        spans[sums].push_back(common);
        for (std::size_t view = 0; view < timelines.size(); ++view) {
            if (timelines[view][positions[view]].first.end == common.end)
                ++positions[view];
        }
    }
    return spans;
}

} // namespace

std::vector<TimedSums> weekSums(Scope &scope, std::span<const View> views, const Constraints &constraints, double least)
{
    // What an answer takes beside its search, in steps of that.
    constexpr std::size_t stepsPerAnswer = 300;
    WeekSolver solver(scope, constraints, least);
    Numbering<Sum> sums;
    std::vector<Timeline> timelines(views.size());
    for (std::size_t view = 0; view < views.size(); ++view) {
        for (Period &period : solver.periodsIn(1U << view)) {
            // These caps are never told, and would only split answers.
            if (views[view].reading == Reading::Lowest || views[view].reading == Reading::Proved)
                period.sum.by.clear();
            const int number = sums.numberOf(std::move(period.sum));
            for (const Span &span : period.minutes.spans())
                timelines[view].emplace_back(span, number);
        }
        std::ranges::sort(timelines[view]);
    }
    std::vector<TimedSums> answers;
    for (const auto &[numbers, spans] : overlaid(timelines)) {
        TimedSums &answer = answers.emplace_back(TimedSums{WeekSet(spans), {}});
        answer.sums.reserve(numbers.size());
        for (const int number : numbers)
            answer.sums.push_back(sums[number]);
    }
    scope.budget().spend(stepsPerAnswer * answers.size());
    return answers;
}

} // namespace lsb
