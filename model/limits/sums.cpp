#include "model/limits/sums.h"

#include <cmath>
#include <map>
#include <numeric>

namespace lsb {

// The ceiling of a box of jobs is the least of each counter that counts all of it, and of the sum of the ceilings of
// its parts, where it is cut along one kind. Cuts follow the borders of shared counters, so that each comes to cover a
// part.

namespace {

constexpr int kindCount = int(consumerKinds.size());

/// Names that the terms treat alike: one of their classes, and how many they are.
struct Lot {
    int number;
    double size;
};

/// For each kind, its lots in the order of their numbers. None for a kind that no longer matters.
using Box = std::array<std::span<const Lot>, kindCount>;

/// A term that counts some of a box, and not all of it in one counter.
struct Partial {
    const Term *term;
    /// The kinds of which it leaves names out, and those for which it has a counter each.
    Kinds narrow = 0;
    Kinds each = 0;

    bool divides(int kind) const { return ((narrow | each) >> kind & 1U) != 0; }
    bool isNarrow(int kind) const { return (narrow >> kind & 1U) != 0; }
    /// Whether names of this kind compete for its amount.
    bool isShared(int kind) const { return term->amount > 0 && (each >> kind & 1U) == 0; }
};

using Partials = std::vector<Partial>;

std::vector<int> positionsIn(std::span<const Lot> lots, const Classes &classes)
{
    std::vector<int> positions;
    if (classes.size() < lots.size()) {
        for (const int number : classes) {
            if (const auto lot = std::ranges::lower_bound(lots, number, {}, &Lot::number);
                lot != lots.end() && lot->number == number)
                positions.push_back(int(lot - lots.begin()));
        }
        return positions;
    }
    for (int position = 0; position < std::ssize(lots); ++position) {
        if (std::ranges::binary_search(classes, lots[position].number))
            positions.push_back(position);
    }
    return positions;
}

/// One kind of a box, with the lots joined that the same terms count.
struct Axis {
    int kind;
    std::vector<Lot> lots = {};
    /// For each lot, the narrow terms that count it.
    std::vector<std::vector<const Partial *>> own = {};

    Axis(int kind, std::span<const Lot> given, const Partials &partials) : kind(kind)
    {
        std::vector<std::vector<const Partial *>> counting(given.size());
        for (const Partial &partial : partials) {
            for (const int position :
                 partial.isNarrow(kind) ? positionsIn(given, *partial.term->classes[kind]) : std::vector<int>())
                counting[position].push_back(&partial);
        }
        std::map<std::vector<const Partial *>, std::size_t> joined;
        for (std::size_t position = 0; position < given.size(); ++position) {
            const auto [same, isNew] = joined.try_emplace(counting[position], lots.size());
            if (isNew) {
                lots.push_back({given[position].number, 0});
                own.push_back(std::move(counting[position]));
            }
            lots[same->second].size += given[position].size;
        }
    }

    /// Whether all jobs could escape the terms that divide this kind, by having the names of one lot.
    bool hasWayOut(const Partials &partials) const
    {
        const bool countsEachOfAll = std::ranges::any_of(
            partials, [&](const Partial &partial) { return partial.divides(kind) && !partial.isNarrow(kind); });
        const auto countsEach = [&](const Partial *partial) { return (partial->each >> kind & 1U) != 0; };
        for (std::size_t position = 0; position < lots.size(); ++position) {
            if (std::isinf(lots[position].size) ? std::ranges::all_of(own[position], countsEach)
                                                : own[position].empty() && !countsEachOfAll)
                return true;
        }
        return false;
    }

    /// For each lot a label, the same for those that shared counters link.
    std::vector<int> components() const
    {
        std::vector<int> labels(lots.size());
        std::iota(labels.begin(), labels.end(), 0);
        const auto rootOf = [&](int position) {
            while (labels[position] != position)
                position = labels[position] = labels[labels[position]];
            return position;
        };
        std::map<const Partial *, int> firsts;
        for (int position = 0; position < std::ssize(lots); ++position) {
            for (const Partial *partial : own[position]) {
                if (partial->isShared(kind))
                    labels[rootOf(position)] = rootOf(firsts.try_emplace(partial, position).first->second);
            }
        }
        for (int position = 0; position < std::ssize(lots); ++position)
            labels[position] = rootOf(position);
        return labels;
    }

    /// The ways to cut it, as a label for each lot. Where shared counters cross, a cut must break some: it goes around
    /// the widest, or around each of a few.
    std::vector<std::vector<int>> cuts() const
    {
        constexpr std::size_t fewCounters = 4;
        std::vector<int> labels = components();
        if (lots.size() == 1 || std::ranges::count(labels, labels.front()) < std::ssize(labels))
            return {std::move(labels)};
        std::map<const Partial *, int> widths;
        for (const Partial *partial : own | std::views::join)
            widths[partial] += int(partial->isShared(kind));
        std::erase_if(widths, [](const auto &pair) { return pair.second == 0; });
        const Partial *widest =
            std::ranges::max_element(widths, {}, [](const auto &pair) { return pair.second; })->first;
        std::vector<std::vector<int>> all;
        for (const Partial *around : widths | std::views::keys) {
            if (around != widest && widths.size() > fewCounters)
                continue;
            std::ranges::transform(own, labels.begin(), [&](const auto &counting) {
                return int(std::ranges::binary_search(counting, around));
            });
            all.push_back(labels);
        }
        return all;
    }
};

/// What the names that no shared counter counts can use, where the terms divide only this kind. It is quick to find,
/// and on a large cluster usually shows that the sum is above its bound.
double unsharedSumOf(const Terms &terms, const NameClasses &classes, int kind)
{
    std::vector<double> amounts(classes.size(), unlimited);
    double usual = unlimited;
    for (const Term *term : terms) {
        const double amount = (term->cap->each >> kind & 1U) != 0 ? term->amount : 0;
        if (!term->classes[kind]) {
            usual = std::min(usual, amount);
            continue;
        }
        for (const int number : *term->classes[kind])
            amounts[number] = std::min(amounts[number], amount);
    }
    double sum = 0;
    for (int number = 0; number < classes.size(); ++number) {
        if (const double amount = std::min(usual, amounts[number]); amount > 0)
            sum += amount * classes.sizeOf(number);
    }
    return sum;
}

class Solver
{
public:
    Sum solve(const Box &box, const Terms &terms, double bound)
    {
        Sum best{bound};
        const Partials partials = sortOut(box, terms, best);
        if (partials.empty())
            return best;
        isComplete &= m_steps < mostSteps;
        if (!isComplete)
            return best;
        std::vector<Axis> axes;
        for (int kind = 0; kind < kindCount; ++kind) {
            const auto divides = [kind](const Partial &partial) { return partial.divides(kind); };
            if (std::ranges::none_of(partials, divides))
                continue;
            m_steps += std::ssize(box[kind]);
            if (axes.emplace_back(kind, box[kind], partials).hasWayOut(partials))
                return least(best, without(kind, box, partials, best.amount));
        }
        for (const Axis &axis : axes) {
            if (const std::optional<Sum> sum = withoutStopped(box, axis, partials, best.amount))
                return least(best, *sum);
        }
        return bestCut(box, axes, partials, std::move(best));
    }

    bool isComplete = true;

private:
    static constexpr std::ptrdiff_t mostSteps = 5'000'000;

    static Sum least(const Sum &best, const Sum &other) { return other.amount < best.amount ? other : best; }

    /// Lowers `best` to the tightest term that counts the whole box, and returns the tighter ones that count a part.
    Partials sortOut(const Box &box, const Terms &terms, Sum &best)
    {
        Partials partials;
        for (const Term *term : terms) {
            if (term->amount >= best.amount)
                break;
            ++m_steps;
            const std::optional<Partial> partial = partOf(box, *term);
            if (partial && (partial->narrow | partial->each) == 0)
                best = {term->amount, {term->cap}};
            else if (partial)
                partials.push_back(*partial);
        }
        std::erase_if(partials, [&](const Partial &partial) { return partial.term->amount >= best.amount; });
        return partials;
    }

    static std::optional<Partial> partOf(const Box &box, const Term &term)
    {
        Partial partial{&term};
        for (int kind = 0; kind < kindCount; ++kind) {
            const std::span<const Lot> lots = box[kind];
            if (lots.empty())
                continue;
            const std::size_t counted =
                term.classes[kind] ? positionsIn(lots, *term.classes[kind]).size() : lots.size();
            if (counted == 0)
                return std::nullopt;
            partial.narrow |= unsigned(counted < lots.size()) << kind;
            // Any number of zeros is 0.
            if (term.amount > 0 && (lots.size() > 1 || lots.front().size > 1))
                partial.each |= term.cap->each & 1U << kind;
        }
        return partial;
    }

    static Terms termsOf(const Partials &partials, const std::function<bool(const Partial &)> &isWanted)
    {
        Terms terms;
        for (const Partial &partial : partials | std::views::filter(isWanted))
            terms.push_back(partial.term);
        return terms;
    }

    Sum without(int kind, Box box, const Partials &partials, double bound)
    {
        box[kind] = {};
        return solve(box, termsOf(partials, [kind](const Partial &partial) { return !partial.divides(kind); }), bound);
    }

    /// The sum without the lots whose jobs cannot run at all. Nothing if there are none.
    std::optional<Sum> withoutStopped(Box box, const Axis &axis, const Partials &partials, double bound)
    {
        const auto stops = [&](const Partial *partial) {
            return partial->term->amount == 0 && partial->narrow == 1U << axis.kind;
        };
        std::vector<Lot> running;
        Sum stopped{0};
        for (std::size_t position = 0; position < axis.lots.size(); ++position) {
            if (const auto zero = std::ranges::find_if(axis.own[position], stops); zero != axis.own[position].end())
                stopped.by.push_back((*zero)->term->cap);
            else
                running.push_back(axis.lots[position]);
        }
        if (running.empty() || stopped.by.empty())
            return running.empty() ? std::optional(stopped) : std::nullopt;
        box[axis.kind] = running;
        return solve(box, termsOf(partials, [](const Partial &) { return true; }), bound);
    }

    Sum bestCut(const Box &box, const std::vector<Axis> &axes, const Partials &partials, Sum best)
    {
        std::vector<std::pair<const Axis *, std::vector<int>>> cuts;
        for (const Axis &axis : axes) {
            const auto spansAll = [&](const Partial &partial) {
                return partial.isShared(axis.kind) && !partial.isNarrow(axis.kind);
            };
            std::vector<std::vector<int>> own = axis.cuts();
            // A cut that breaks no counter is as good as any.
            if (own.size() == 1 && std::ranges::none_of(partials, spansAll) && own.front() == axis.components())
                return least(best, sumOfParts(box, axis, own.front(), partials, best.amount));
            for (std::vector<int> &labels : own)
                cuts.emplace_back(&axis, std::move(labels));
        }
        for (const auto &[axis, labels] : cuts)
            best = least(best, sumOfParts(box, *axis, labels, partials, best.amount));
        return best;
    }

    Sum sumOfParts(Box box, const Axis &axis, const std::vector<int> &labels, const Partials &partials, double bound)
    {
        const Terms wide = termsOf(partials, [&](const Partial &partial) { return !partial.isNarrow(axis.kind); });
        std::map<int, std::pair<std::vector<Lot>, Terms>> parts;
        for (std::size_t position = 0; position < labels.size(); ++position) {
            auto &[lots, terms] = parts[labels[position]];
            lots.push_back(axis.lots[position]);
            std::ranges::transform(axis.own[position], std::back_inserter(terms), &Partial::term);
        }
        Sum total{0};
        std::vector<const Cap *> zeros;
        for (auto &[lots, terms] : parts | std::views::values) {
            std::ranges::copy(wide, std::back_inserter(terms));
            std::ranges::sort(terms);
            terms.erase(std::ranges::unique(terms).begin(), terms.end());
            // What cannot be cut further is cut into its names, which are all alike.
            const double count = labels.size() == 1 ? std::exchange(lots.front().size, 1) : 1;
            box[axis.kind] = lots;
            const Sum part = solve(box, terms, (bound - total.amount) / (std::isinf(count) ? 1 : count));
            total.amount += part.amount == 0 ? 0 : count * part.amount;
            if (part.by.empty() || total.amount >= bound)
                return {};
            std::ranges::copy(part.by, std::back_inserter(part.amount == 0 ? zeros : total.by));
        }
        return total.amount == 0 ? Sum{0, zeros} : total;
    }

    std::ptrdiff_t m_steps = 0;
};

} // namespace

Sum sumOf(const Terms &terms, std::span<const NameClasses> classes, Kinds fixed, double bound)
{
    std::vector<int> divided;
    for (int kind = 0; kind < kindCount; ++kind) {
        const auto divides = [kind](const Term *term) {
            return term->classes[kind] || (term->cap->each >> kind & 1U) != 0;
        };
        if ((fixed >> kind & 1U) == 0 && std::ranges::any_of(terms, divides))
            divided.push_back(kind);
    }
    if (divided.size() == 1 && unsharedSumOf(terms, classes[divided.front()], divided.front()) >= bound)
        return {bound};

    std::array<std::vector<Lot>, kindCount> lots;
    Box box;
    for (const int kind : divided) {
        for (int number = 0; number < classes[kind].size(); ++number)
            lots[kind].push_back({number, classes[kind].sizeOf(number)});
        box[kind] = lots[kind];
    }
    Solver solver;
    Sum sum = solver.solve(box, terms, bound);
    sum.isComplete = solver.isComplete;
    std::ranges::sort(sum.by);
    sum.by.erase(std::ranges::unique(sum.by).begin(), sum.by.end());
    return sum;
}

} // namespace lsb
