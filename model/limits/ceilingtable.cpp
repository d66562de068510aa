#include "model/limits/ceilingtable.h"

#include "model/limits/sums.h"
#include "model/limits/weeksums.h"

#include <QHash>

namespace lsb {

namespace {

/// All that a constraint does to the answers of the names that it counts.
struct Likeness {
    /// Null if the answers need not name it.
    const Cap *cap;
    double amount;
    Views views;
    Kinds each;
    bool isBar;
    const WeekSet *minutes;
    std::array<int, consumerKinds.size()> sets;

    auto operator<=>(const Likeness &) const = default;
};

/// Of the kinds in `settled`, the names are given.
Likeness likenessOf(const Constraint &constraint, const CeilingQuestion &question, Kinds settled)
{
    const Cap &cap = *constraint.term->cap;
    ByKind<int> sets = constraint.term->sets;
    for (const Domain kind : consumerKinds) {
        if (!constraint.isNarrow(kind) || (settled & bitOf(kind)) != 0)
            sets[kind] = Term::noSet;
    }
    const bool isAnonymous = question.isAnonymous && question.isAnonymous(cap);
    return {isAnonymous ? nullptr : &cap,
            constraint.amount,
            constraint.views,
            constraint.each,
            cap.type == Cap::Type::Bar,
            constraint.minutes,
            sets};
}

struct NumbersHash {
    std::size_t operator()(const std::vector<int> &numbers) const { return qHashRange(numbers.begin(), numbers.end()); }
};

void keepOnlyWhole(Constraints &constraints)
{
    std::erase_if(constraints, [](const Constraint *constraint) { return !constraint->isWhole(); });
}

/// By the first class of each kind, and then by time.
std::array<int, consumerKinds.size() + 1> rankOf(const CeilingTable::Tile &tile)
{
    std::array<int, consumerKinds.size() + 1> rank{};
    std::ranges::transform(tile.classes, rank.begin(),
                           [](const Classes *classes) { return classes ? classes->front() : 0; });
    rank.back() = tile.minutes->spans().front().begin;
    return rank;
}

} // namespace

CeilingTable::CeilingTable(Ceilings &ceilings, CeilingQuestion question)
    : m_views(ceilings.views()), m_question(std::move(question)), m_scope(ceilings.scopeOf(m_question))
{
    const auto hasNoNames = [this](Domain kind) { return m_scope.asked(kind).parts().empty(); };
    if (m_question.within.isEmpty() || std::ranges::any_of(consumerKinds, hasNoNames))
        return;
    std::ranges::copy_if(searchOrder, std::back_inserter(m_kinds),
                         [this](Domain kind) { return m_question.asksEach(kind); });
    for (const int tail : split(0, m_scope.general(), 0))
        addTile(tail);
    std::ranges::sort(m_tiles, {}, rankOf);
}

void CeilingTable::addTile(int tail)
{
    Tile &tile = m_tiles.emplace_back();
    for (const Domain kind : m_kinds) {
        tile.classes[kind] = &m_classes[m_tails[tail].second];
        tail = m_tails[tail].first;
    }
    tile.sums = &m_sums[m_tails[tail].first];
    tile.minutes = &m_minutes[m_tails[tail].second];
}

Kinds CeilingTable::kindsFrom(std::size_t depth) const
{
    Kinds kinds = 0;
    for (const Domain kind : std::span(m_kinds).subspan(depth))
        kinds |= bitOf(kind);
    return kinds;
}

/// Drops the constraints that a tighter one covers, in each of their views, for all names from this depth on. Returns
/// the amount that no answer exceeds, which is at most `bound`.
double CeilingTable::trim(Constraints &constraints, std::size_t depth, double bound) const
{
    const Kinds unsettled = kindsFrom(depth);
    Views open = (1U << m_views.size()) - 1;
    auto kept = constraints.begin();
    for (const Constraint *constraint : constraints) {
        if ((constraint->views & open) == 0)
            continue;
        *kept++ = constraint;
        if (constraint->isWhole() && !constraint->minutes && (constraint->narrow & unsettled) == 0)
            open &= ~constraint->views;
        if (open == 0) {
            bound = std::min(bound, constraint->amount);
            break;
        }
    }
    constraints.erase(kept, constraints.end());
    return bound;
}

/// Returns the tails of the tiles for the names that all constraints count of the kinds before this depth. Those that
/// are not whole allow each of these answers at least `least`.
std::vector<int> CeilingTable::split(std::size_t depth, Constraints constraints, double least)
{
    m_scope.budget().spend(constraints.size());
    const double bound = trim(constraints, depth, m_question.enough);
    if (depth == m_kinds.size()) {
        std::vector<int> tails;
        for (TimedSums &answer : weekSums(m_scope, m_views, constraints, least))
            tails.push_back(m_tails.numberOf(
                {m_sums.numberOf(std::move(answer.sums)), m_minutes.numberOf(std::move(answer.minutes))}));
        return tails;
    }
    const Domain kind = m_kinds[depth];
    // One witness for all of these answers spares each its own. Queues differ too much for that.
    if (least < bound && kind != Domain::Queue && m_scope.asked(kind).parts().size() > 1)
        least = std::max(least, leastSum(m_scope, constraints, bound));
    if (least >= bound)
        keepOnlyWhole(constraints);

    Constraints usual;
    Constraints narrow;
    std::ranges::partition_copy(constraints, std::back_inserter(narrow), std::back_inserter(usual),
                                [kind](const Constraint *constraint) { return constraint->isNarrow(kind); });
    if (m_scope.budget().isUsedUp())
        narrow.clear();
    const std::vector<Alike> groups = sortAlike(depth, narrow, least, bound);
    std::map<int, std::vector<int>> groupsByTail;
    std::vector<int> tails;
    for (int group = 0; group < std::ssize(groups); ++group) {
        Constraints all;
        std::ranges::merge(usual, groups[group].own, std::back_inserter(all));
        for (const int tail : split(depth + 1, std::move(all), least))
            groupsByTail[tail].push_back(group);
    }
    return join(groups, groupsByTail);
}

/// For each part of the asked names, those of the narrow constraints that count it.
std::vector<Constraints> CeilingTable::ownOfEachPart(Domain kind, const Constraints &constraints) const
{
    const AskedNames &asked = m_scope.asked(kind);
    const std::vector<ClassPart> &parts = asked.parts();
    std::vector<Constraints> own(parts.size());
    for (const Constraint *constraint : constraints) {
        const ClassSet &counted = m_scope.classesOf(*constraint, kind);
        if (counted.isComplement || counted.listed.size() >= parts.size()) {
            for (std::size_t position = 0; position < parts.size(); ++position) {
                if (counted.holds(parts[position].number))
                    own[position].push_back(constraint);
            }
            continue;
        }
        for (const int number : counted.listed) {
            if (const ClassPart *part = asked.partOf(number))
                own[part - parts.data()].push_back(constraint);
        }
    }
    return own;
}

/// Classes whose own constraints come to the same have the same answers.
std::vector<CeilingTable::Alike> CeilingTable::sortAlike(std::size_t depth, const Constraints &constraints,
                                                         double least, double bound) const
{
    const Domain kind = m_kinds[depth];
    const Kinds settled = m_question.each & ~kindsFrom(depth + 1);
    Numbering<Likeness> likenesses;
    QHash<const Constraint *, int> likenessNumbers;
    for (const Constraint *constraint : constraints)
        likenessNumbers[constraint] = likenesses.numberOf(likenessOf(*constraint, m_question, settled));

    std::vector<Alike> groups;
    std::unordered_map<std::vector<int>, std::size_t, NumbersHash> groupOfKey;
    std::vector<int> key;
    auto part = m_scope.asked(kind).parts().begin();
    for (Constraints &own : ownOfEachPart(kind, constraints)) {
        m_scope.budget().spend(4 + own.size());
        if (trim(own, depth + 1, bound) <= least)
            keepOnlyWhole(own);
        key.clear();
        for (const Constraint *constraint : own)
            key.push_back(likenessNumbers.value(constraint));
        const auto [known, isNew] = groupOfKey.try_emplace(key, groups.size());
        if (isNew)
            groups.push_back({{}, std::move(own)});
        groups[known->second].classes.push_back(part++->number);
    }
    return groups;
}

/// Puts each tail behind the classes of all groups that have it.
std::vector<int> CeilingTable::join(const std::vector<Alike> &groups,
                                    const std::map<int, std::vector<int>> &groupsByTail)
{
    std::map<std::vector<int>, int> classesOfGroups;
    std::vector<int> tails;
    for (const auto &[tail, numbers] : groupsByTail) {
        const auto [known, isNew] = classesOfGroups.try_emplace(numbers);
        if (isNew) {
            Classes classes;
            for (const int group : numbers)
                std::ranges::copy(groups[group].classes, std::back_inserter(classes));
            std::ranges::sort(classes);
            m_scope.budget().spend(classes.size());
            known->second = m_classes.numberOf(std::move(classes));
        }
        tails.push_back(m_tails.numberOf({tail, known->second}));
    }
    return tails;
}

std::shared_ptr<const NameClasses> CeilingTable::classesOf(Domain kind) const
{
    return {m_scope.index(), &m_scope.index()->axis(kind).classes};
}

Names CeilingTable::namesOf(const Tile &tile, Domain kind) const
{
    const AskedNames &asked = m_scope.asked(kind);
    const Classes *classes = tile.classes[kind];
    if (!classes || classes->size() == asked.parts().size())
        return asked.names();
    return classesOf(kind)->namesIn(*classes, asked.names());
}

Counters CeilingTable::countersOf(const Tile &tile) const
{
    Counters counters{.each = m_question.each};
    for (const Domain kind : consumerKinds) {
        if (m_question.jobs[kind] || m_question.asksEach(kind))
            counters.names[kind] = namesOf(tile, kind);
    }
    return counters;
}

Ceiling CeilingTable::ceilingOf(const Tile &tile, std::size_t first) const
{
    const Sum &shown = (*tile.sums)[first];
    const Sum &proved = (*tile.sums)[first + 1];
    const Sum &lowest = (*tile.sums)[first + 2];
    const auto isSettled = [](const NameSet *set) { return !set || set->isSettled; };
    const bool isOfKnownJobs = proved.amount == 0 || std::ranges::all_of(m_question.jobs, isSettled);
    const bool isBound = shown.isBound || proved.isBound || lowest.isBound;
    const bool isCertain = proved.amount == lowest.amount && !isBound && isOfKnownJobs;
    const auto standsForOthers = [this](const Cap *cap) {
        return cap->type == Cap::Type::HostSize && m_question.isAnonymous && m_question.isAnonymous(*cap);
    };
    const bool isHostSize = m_question.asksEach(Domain::Host) && std::ranges::any_of(shown.by, standsForOthers);
    return {shown.amount, shown.by, isCertain, proved.amount, isBound, isHostSize};
}

} // namespace lsb
