#include "model/words/rowwords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/rules/capwords.h"
#include "model/structure/timewords.h"
#include "model/words/sentence.h"

namespace lsb {

namespace {

QString rowTime(const WeekSet &minutes)
{
    return minutes.isWholeWeek() ? QString() : whenText(minutes);
}

ReviewLine::Row ceilingRow(const QString &who, std::string_view resource, const Versions<double> &ceiling,
                           const WeekSet &during, const QStringList &remarks)
{
    const bool sharesUnit = ceiling.before < unlimited && ceiling.after < unlimited;
    return {who, rowTime(during),
            sharesUnit ? numberText(resource, ceiling.before) : amountText(resource, ceiling.before),
            amountText(resource, ceiling.after), remarks.join(' ')};
}

QStringList doubtsOf(const Versions<bool> &isCertain, const std::vector<const Cap *> &doubtful)
{
    if (isCertain.after)
        return isCertain.before ? QStringList() : QStringList(Tr::tr("The old amount is uncertain."));
    if (doubtful.empty())
        return {Tr::tr("Uncertain: not all members or lines are known.")};
    return {Tr::tr("Uncertain: LSF may not heed %1.").arg(sourcesText(doubtful))};
}

QString holdersOf(const CeilingMoved &fact)
{
    constexpr int mostHolders = 10;
    const auto isHostSize = [](const Cap *cap) { return cap->type == Cap::Type::HostSize; };
    if (std::ranges::all_of(fact.heldBy, isHostSize))
        return Tr::tr("the hosts' size (MXJ)");
    return fact.namesAllHolders ? sourcesText(fact.heldBy, mostHolders) : Tr::tr("other limits");
}

QStringList remarksOn(const CeilingMoved &fact)
{
    QStringList remarks;
    if (!fact.heldBy.empty() && fact.ceiling.after < unlimited)
        remarks << Tr::tr("Then held by %1.").arg(holdersOf(fact));
    if (fact.isWritten)
        remarks << doubtsOf(fact.isCertain, fact.doubtful);
    else if (fact.doubtful.empty())
        remarks << Tr::tr("Only if no limit on a group with unknown members holds these jobs.");
    else if (fact.isCertain.after)
        remarks << Tr::tr("Only if LSF has not heeded %1 so far.").arg(sourcesText(fact.doubtful));
    else
        remarks << Tr::tr("Only if LSF does not heed %1.").arg(sourcesText(fact.doubtful));
    if (fact.isOfOtherSeason)
        remarks << Tr::tr("This begins when the clocks change.");
    return remarks;
}

Counters countersOf(const Cap &cap)
{
    Counters counters;
    for (const Domain kind : consumerKinds) {
        if (cap.jobs[kind])
            counters.names[kind] = cap.jobs[kind]->parts();
    }
    return counters;
}

QString shareText(const ShareMoved::Amount &amount, const PoolType &type, bool withUnit)
{
    if (!amount.units)
        return amount.written.empty() ? Tr::tr("unknown", "a size") : toText(amount.written);
    return withUnit ? describeUnits(amount.type.value_or(type), *amount.units) : countText(*amount.units);
}

/// Some counters whose ceilings move one way.
struct Hit {
    Counters counters;
    const Cap *cap;
    bool hadNoLimit;
};

QString numberOf(Domain kind, int count)
{
    switch (kind) {
    case Domain::User: return Tr::tr("%n person(s)", nullptr, count);
    case Domain::Queue: return Tr::tr("%n queue(s)", nullptr, count);
    case Domain::Host: return Tr::tr("%n host(s)", nullptr, count);
    case Domain::App: return Tr::tr("%n application(s)", nullptr, count);
    default: return Tr::tr("%n project(s)", nullptr, count);
    }
}

QString withHeadcount(const QString &who, const std::optional<Names> &users, const JobWords &words)
{
    if (!users || users->ids().size() < 2 || !words.areSingle(Domain::User, *users))
        return who;
    return who + " (" + numberOf(Domain::User, int(users->ids().size())) + ')';
}

Names unionOf(const std::vector<Hit> &hits, Domain kind, bool onlyFinite)
{
    std::vector<const Names *> sets;
    for (const Hit &hit : hits) {
        if (!onlyFinite || hit.counters.names[kind]->isFinite())
            sets.push_back(&*hit.counters.names[kind]);
    }
    return Names::unionOf(sets);
}

/// The names of one kind that all of the counters have.
QString namesHit(const std::vector<Hit> &hits, Domain kind, JobWords &words)
{
    constexpr int mostNamed = 3;
    const Names all = unionOf(hits, kind, false);
    const Names named = unionOf(hits, kind, true);
    const auto isOpenWithLimit = [kind](const Hit &hit) {
        return !hit.counters.names[kind]->isFinite() && !hit.hadNoLimit;
    };
    if (!all.isFinite() && !named.isEmpty() && words.areSingle(kind, named)
        && std::ranges::none_of(hits, isOpenWithLimit))
        return Tr::tr("%1, and all that had no limit").arg(numberOf(kind, int(named.ids().size())));
    const JobWords::Subject subject = words.subjectOf(kind, all);
    if (subject.count > mostNamed && words.areSingle(kind, all))
        return numberOf(kind, int(all.ids().size()));
    if (kind == Domain::User)
        return withHeadcount(words.describe(kind, all), all, words);
    Counters counters{.each = bitOf(kind)};
    counters.names[kind] = all;
    return words.describe(counters, {}).line;
}

/// Where they are about several kinds, and differ in the names of just one that is not the users.
std::optional<Counters> joinedCounters(const std::vector<Hit> &hits)
{
    Counters joined = hits.front().counters;
    std::set<Domain> differing;
    for (const Hit &hit : hits) {
        for (const Domain kind : consumerKinds) {
            if (hit.counters.each != joined.each
                || hit.counters.names[kind].has_value() != joined.names[kind].has_value())
                return std::nullopt;
            if (hit.counters.names[kind] != joined.names[kind])
                differing.insert(kind);
        }
    }
    const Domain kind = *differing.begin();
    const auto kindCount =
        std::ranges::count_if(joined.names, [](const std::optional<Names> &names) { return names.has_value(); });
    if (differing.size() > 1 || kindCount < 2 || kind == Domain::User || !joined.countsEach(kind))
        return std::nullopt;
    joined.names[kind] = unionOf(hits, kind, false);
    return joined;
}

QString describeHits(const std::vector<Hit> &hits, JobWords &words)
{
    const Hit &first = hits.front();
    if (std::ranges::all_of(hits, [&](const Hit &hit) { return hit.counters == first.counters; }))
        return withHeadcount(words.describe(first.counters, first.cap->jobs).line, first.counters.names[Domain::User],
                             words);
    const auto isInAll = [&](Domain kind) {
        return std::ranges::all_of(hits, [kind](const Hit &hit) { return hit.counters.names[kind].has_value(); });
    };
    if (isInAll(Domain::User) && isInAll(Domain::Queue) && unionOf(hits, Domain::Queue, false).isFinite()) {
        const Names users = unionOf(hits, Domain::User, false);
        const auto [queues, count] = words.subjectOf(Domain::Queue, unionOf(hits, Domain::Queue, false));
        return Tr::tr("%1 in the queue(s) %2", nullptr, count)
            .arg(users.isFinite() ? namesHit(hits, Domain::User, words) : Tr::tr("users", "some of them"), queues);
    }
    if (const std::optional<Counters> joined = joinedCounters(hits))
        return words.describe(*joined, {}).line;
    if (const auto kind = std::ranges::find_if(consumerKinds, isInAll); kind != consumerKinds.end())
        return namesHit(hits, *kind, words);
    QSet<QString> limits;
    for (const Hit &hit : hits)
        limits << titleOf(*hit.cap);
    return Tr::tr("the jobs of %n limit(s)", nullptr, int(limits.size()));
}

/// That somebody comes to share a counter says more than that their own ceiling falls.
bool isToldBySharing(const CeilingMoved &row, const std::vector<const SharingChanged *> &sharings)
{
    return std::ranges::any_of(sharings, [&](const SharingChanged *sharing) {
        const std::optional<Names> &names = row.counters.names[sharing->kind];
        const double shared = sharing->joins ? row.ceiling.after : row.ceiling.before;
        return sharing->joins == row.isTighter && sharing->cap->resource == row.resource()
               && sharing->cap->amount == shared && names && names->isWithin(sharing->names);
    });
}

/// Those whose ceilings move one way. What only may move counts where nothing does so for sure.
struct Hits {
    std::vector<Hit> all;
    bool areConditional = false;

    static Hits of(const Facts &facts, Verdict direction)
    {
        const std::vector<const SharingChanged *> sharings = allOf<SharingChanged>(facts);
        Hits sure;
        Hits conditional{.areConditional = true};
        for (const Fact &fact : facts) {
            if (verdictOf(fact) != direction)
                continue;
            if (const auto *row = std::get_if<CeilingMoved>(&fact); row && !isToldBySharing(*row, sharings))
                (row->isWritten ? sure : conditional)
                    .all.push_back({row->counters, row->cap, row->ceiling.before == unlimited});
            if (const auto *total = std::get_if<TotalMoved>(&fact))
                sure.all.push_back({countersOf(*total->cap.after), total->cap.after, false});
        }
        return sure.all.empty() ? conditional : sure;
    }

    QString resourcesText() const
    {
        QStringList labels;
        for (const Hit &hit : all)
            labels << resourceLabel(hit.cap->resource);
        labels.removeDuplicates();
        labels.sort();
        return listText(labels);
    }
};

QString sentenceAbout(const Hits &hits, Verdict direction, bool namesResources, JobWords &words)
{
    const bool isLess = direction == Verdict::Tighter;
    const QString who = describeHits(hits.all, words);
    if (hits.areConditional)
        return (isLess ? Tr::tr("It may mean less for %1.") : Tr::tr("It may mean more for %1.")).arg(who);
    if (namesResources)
        return (isLess ? Tr::tr("%2: less for %1.") : Tr::tr("%2: more for %1.")).arg(who, hits.resourcesText());
    return (isLess ? Tr::tr("Less for %1.") : Tr::tr("More for %1.")).arg(who);
}

/// Whether the row's amount of memory comes or goes while a percentage of the same does the opposite, or the other way
/// round.
bool changesForm(const CeilingMoved &row, const Facts &facts)
{
    const KeySpec *key = keyOfResource(row.resource());
    if (!key || key->kind != ValueKind::Memory || (row.ceiling.before < unlimited && row.ceiling.after < unlimited))
        return false;
    return std::ranges::any_of(allOf<CeilingMoved>(facts), [&](const CeilingMoved *other) {
        return other->resource() != row.resource() && keyOfResource(other->resource()) == key
               && other->isTighter != row.isTighter && other->counters == row.counters;
    });
}

/// The caps that LSF would have to heed for nothing to move. None if something moves whatever it heeds.
std::vector<const Cap *> doubtsBehindAll(const Facts &facts)
{
    std::vector<const Cap *> doubts;
    for (const Fact &fact : facts) {
        const auto *row = std::get_if<CeilingMoved>(&fact);
        if (!row && verdictOf(fact) == Verdict::None)
            continue;
        if (!row || row->isWritten || row->doubtful.empty())
            return {};
        const auto isNew = [&doubts](const Cap *cap) { return std::ranges::count(doubts, cap) == 0; };
        std::ranges::copy_if(row->doubtful, std::back_inserter(doubts), isNew);
    }
    return doubts;
}

} // namespace

ReviewLine::Row rowOf(const CeilingMoved &fact, const Facts &beside, JobWords &words)
{
    ReviewLine::Row row = ceilingRow(words.describe(fact.counters, fact.cap->jobs).details, fact.resource(),
                                     fact.ceiling, fact.during, remarksOn(fact));
    // A name alone reads as one user, or as a group's total.
    const std::optional<Names> &users = fact.counters.names[Domain::User];
    const bool mayBeGroup = users && users->isFinite() && !words.areSingle(Domain::User, *users);
    const bool isOneName = mayBeGroup && words.subjectOf(Domain::User, *users).count == 1;
    if (isOneName && fact.counters.countsEach(Domain::User) && fact.ceiling.after > 0 && fact.ceiling.after < unlimited)
        row.after = Tr::tr("%1 per user").arg(row.after);
    if (changesForm(fact, beside)) {
        const QString none = isRelative(fact.resource()) ? Tr::tr("no percentage") : Tr::tr("no fixed amount");
        (fact.ceiling.before == unlimited ? row.before : row.after) = none;
    }
    return row;
}

ReviewLine::Row rowOf(const TotalMoved &fact, JobWords &words)
{
    const Cap &cap = *fact.cap.after;
    QStringList remarks{Tr::tr("The total of the old members, and that of the new.")};
    if (!fact.isCertain.before || !fact.isCertain.after)
        remarks << Tr::tr("These amounts are uncertain.");
    return ceilingRow(words.describe(countersOf(cap), cap.jobs).details, cap.resource, fact.ceiling, fact.during,
                      remarks);
}

ReviewLine::Row rowOf(const ShareMoved &fact, const QString &pool)
{
    const auto [before, after] = fact.amount;
    QString who = pool.isEmpty() ? Tr::tr("the whole pool") : Tr::tr("all of %1").arg(pool);
    if (!fact.serviceClass.empty())
        who = pool.isEmpty() ? toText(fact.serviceClass)
                             : Tr::tr("%1 in %2", "a class and its pool").arg(toText(fact.serviceClass), pool);
    QStringList remarks;
    if (!fact.isCertain && (before.units.value_or(0) > 0 || after.units.value_or(0) > 0))
        remarks << Tr::tr("The pool's size is uncertain.");
    if (fact.isOfOtherSeason)
        remarks << Tr::tr("This begins when the clocks change.");
    if (fact.isOfMoreHosts) {
        const QString share = toText(after.written);
        return {who, rowTime(fact.during), share,
                (*fact.isOfMoreHosts ? Tr::tr("%1 of more hosts") : Tr::tr("%1 of fewer hosts")).arg(share),
                remarks.join(' ')};
    }
    const bool hasOwnUnit = !after.units || (before.type && after.type && before.type != after.type);
    return {who, rowTime(fact.during), shareText(before, fact.type(), hasOwnUnit), shareText(after, fact.type(), true),
            remarks.join(' ')};
}

QStringList whoIsHit(const Facts &facts, JobWords &words)
{
    const std::vector<const CeilingMoved *> rows = allOf<CeilingMoved>(facts);
    const auto isOfOtherForm = [&facts](const CeilingMoved *row) { return changesForm(*row, facts); };
    if (!rows.empty() && std::ranges::all_of(rows, isOfOtherForm))
        return {Tr::tr("Whether that is more or less depends on the size of each host.")};
    QStringList sentences;
    if (const std::vector<const Cap *> doubts = doubtsBehindAll(facts); !doubts.empty())
        sentences << Tr::tr("No effect if LSF heeds %1.").arg(sourcesText(doubts));
    const Hits cut = Hits::of(facts, Verdict::Tighter);
    const Hits freed = Hits::of(facts, Verdict::Looser);
    const bool movesBothWays = !cut.all.empty() && !freed.all.empty() && !cut.areConditional && !freed.areConditional;
    const bool namesResources = movesBothWays && cut.resourcesText() != freed.resourcesText();
    if (movesBothWays && !namesResources && describeHits(cut.all, words) == describeHits(freed.all, words))
        return {Tr::tr("Partly less and partly more for %1.").arg(describeHits(cut.all, words))};
    if (!cut.all.empty())
        sentences << sentenceAbout(cut, Verdict::Tighter, namesResources, words);
    if (!freed.all.empty())
        sentences << sentenceAbout(freed, Verdict::Looser, namesResources, words);
    return sentences;
}

} // namespace lsb
