#include "model/compare/lendingfacts.h"

namespace lsb {

namespace {

Names borrowersOf(const Impact &impact, const Lending &lending)
{
    Names included;
    Names excluded;
    for (const ListedName &listed : parseNames(lending.borrowers)) {
        Names &side = listed.isExcluded() ? excluded : included;
        side =
            side | (listed.name == "all" ? Names::all() : Names::of(impact.names().idOf(Domain::Queue, listed.name)));
    }
    return included - excluded;
}

/// How long an owner may wait for what was lent, in minutes.
double waitOf(const Lending &lending)
{
    if (!lending.lends())
        return 0;
    return lending.longestMinutes ? double(*lending.longestMinutes) : unlimited;
}

/// A number against a percentage has no order, unless the pool's size is known.
Verdict directionOfBuffer(const Versions<const Pool *> &pool)
{
    const Versions<Amount> buffer{pool.before->lending.bufferAmount(), pool.after->lending.bufferAmount()};
    Versions<std::pair<qint64, qint64>> kept{buffer.before.magnitude(), buffer.after.magnitude()};
    const bool isAlike = buffer.before.isPercent() == buffer.after.isPercent() || pool.before->lending.buffer.empty()
                         || pool.after->lending.buffer.empty();
    if (!isAlike && !pool.after->hasCertainSize())
        return Verdict::Changed;
    for (const Version version : bothVersions) {
        if (!isAlike && buffer[version].isPercent())
            kept[version] = {buffer[version].percentOf(*pool.after->size()), 0};
    }
    if (!kept.differ())
        return Verdict::None;
    return kept.after < kept.before ? Verdict::Tighter : Verdict::Looser;
}

Verdict directionOfExemptions(const Versions<Lending> &lending)
{
    if (std::ranges::includes(lending.after.exempt, lending.before.exempt))
        return Verdict::Tighter;
    return std::ranges::includes(lending.before.exempt, lending.after.exempt) ? Verdict::Looser : Verdict::Mixed;
}

} // namespace

std::vector<LendingChanged> lendingChangesOf(const Impact &impact, const Versions<const Pool *> &pool,
                                             const WeekSet &during)
{
    using enum LendingChanged::Term;
    const Versions<Lending> lending{pool.before->lending, pool.after->lending};
    if (!lending.differ() || !lending.before.isRead || !lending.after.isRead)
        return {};
    std::vector<LendingChanged> changes;
    const auto add = [&](LendingChanged::Term term, Verdict direction, const Names &queues = {}) {
        changes.push_back({term, direction, lending, pool.after->type.value_or(PoolType()), during, queues});
    };
    if (const Versions<double> wait{waitOf(lending.before), waitOf(lending.after)}; wait.differ())
        add(Wait, wait.after > wait.before ? Verdict::Tighter : Verdict::Looser);
    const Versions<Names> borrowers{borrowersOf(impact, lending.before), borrowersOf(impact, lending.after)};
    if (!borrowers.before.isWithin(borrowers.after))
        add(Borrowers, Verdict::Tighter, borrowers.before - borrowers.after);
    if (!borrowers.after.isWithin(borrowers.before))
        add(Borrowers, Verdict::Looser, borrowers.after - borrowers.before);
    if (!lending.before.lends() || !lending.after.lends())
        return changes;
    if (const Verdict direction = directionOfBuffer(pool); direction != Verdict::None)
        add(Buffer, direction);
    if (lending.before.closesOnDemand != lending.after.closesOnDemand)
        add(ClosingOnDemand, lending.after.closesOnDemand ? Verdict::Looser : Verdict::Tighter);
    const bool hasTerms = lending.after.longestMinutes || !lending.after.buffer.empty();
    if (hasTerms && lending.before.exempt != lending.after.exempt)
        add(Exemptions, directionOfExemptions(lending));
    return changes;
}

} // namespace lsb
