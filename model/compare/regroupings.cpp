#include "model/compare/regroupings.h"

#include "model/compare/ceilingrows.h"

namespace lsb {

namespace {

/// The one kind whose names differ, if the two count the same resource in the same way. Else none.
Domain onlyDifferenceOf(const Cap &before, const Cap &after)
{
    const auto isJudged = [](const Cap &cap) {
        return cap.type != Cap::Type::Unread && cap.trust < Cap::Trust::Possible;
    };
    if (before.resource != after.resource || before.each != after.each || before.type != after.type || !isJudged(before)
        || !isJudged(after))
        return Domain::None;
    Domain differing = Domain::None;
    for (const Domain kind : consumerKinds) {
        const NameSet *old = before.jobs[kind];
        const NameSet *fresh = after.jobs[kind];
        if (haveSameMembers(old, fresh))
            continue;
        if (!old || !fresh || differing != Domain::None)
            return Domain::None;
        differing = kind;
    }
    return differing;
}

/// Whether the counter of one version is exceeded by what the other allows.
bool isExceeded(const Effect &effect, const Regrouping &regrouping, Version version)
{
    const Cap &cap = *regrouping.cap[version];
    return std::ranges::any_of(allOf<CeilingMoved>(effect.facts), [&](const CeilingMoved *row) {
        return row->isTighter == (version == Version::After) && row->resource() == cap.resource;
    });
}

std::vector<CeilingMoved> rowsAbout(const Effect &effect, const Cap &cap, Domain kind, const Names &names,
                                    bool asksEach, Ceilings &ceilings)
{
    CeilingQuestion question{.jobs = cap.jobs,
                             .each = cap.each | (asksEach ? bitOf(kind) : 0),
                             .resource = cap.resource,
                             .within = ceilings.week().minutesOf(cap.during)};
    question.jobs[kind] = ceilings.limits().names().kept(NameSet::of(names));
    for (const Domain own : consumerKinds) {
        if (question.jobs[own] && question.jobs[own]->isOne())
            question.each |= bitOf(own);
    }
    const CeilingTable table(ceilings, question);
    CeilingRows rows(table, cap, effect.isAllRead);
    for (const CeilingTable::Tile &each : table.tiles()) {
        const ComparedTile tile{&each};
        const Versions<double> ceiling{tile.written(Version::Before).amount, tile.written(Version::After).amount};
        if (ceiling.differ() && !tile.isBound())
            rows.add(tile, ceiling.after < ceiling.before, true);
    }
    return rows.rows([](const Cap *) { return false; });
}

std::set<std::string_view> excludedWordsOf(const NameSet &set)
{
    std::set<std::string_view> names;
    for (const ListedName &listed : parseNames(set.text)) {
        if (listed.isExcluded())
            names.insert(listed.name);
    }
    return names;
}

void addExclusions(const Versions<const Cap *> &cap, Domain kind, std::vector<ExclusionChanged> &found)
{
    const NameSet &before = *cap.before->jobs[kind];
    const NameSet &after = *cap.after->jobs[kind];
    if (before.listed != after.listed || cap.before->amount != cap.after->amount)
        return;
    const Versions<std::set<std::string_view>> excluded{excludedWordsOf(before), excludedWordsOf(after)};
    for (const Version version : bothVersions) {
        for (const std::string_view name : excluded[version]) {
            if (!excluded[otherThan(version)].contains(name))
                found.push_back({cap[otherThan(version)], kind, name, version == Version::After});
        }
    }
}

/// Each old cap with the first new one that differs from it in just one kind.
std::vector<std::pair<Versions<const Cap *>, Domain>> counterpartsOf(const Effect &effect)
{
    // A limit with a schedule for each quarter of an hour has many caps, and few of them at one time.
    std::multimap<WeekSet, const Cap *> free;
    for (const Cap *cap : effect.caps.after)
        free.emplace(cap->during.minutes(0), cap);
    std::vector<std::pair<Versions<const Cap *>, Domain>> pairs;
    for (const Cap *old : effect.caps.before) {
        const auto [first, last] = free.equal_range(old->during.minutes(0));
        const auto fresh = std::find_if(
            first, last, [old](const auto &each) { return onlyDifferenceOf(*old, *each.second) != Domain::None; });
        if (fresh == last)
            continue;
        pairs.push_back({{old, fresh->second}, onlyDifferenceOf(*old, *fresh->second)});
        free.erase(fresh);
    }
    return pairs;
}

} // namespace

bool haveSameMembers(const NameSet *a, const NameSet *b)
{
    return a == b || (a && b && a->isSameAs(*b));
}

std::vector<Regrouping> regroupingsOf(const Effect &effect)
{
    std::vector<Regrouping> regroupings;
    for (const auto &[cap, kind] : counterpartsOf(effect)) {
        const Names &before = cap.before->jobs[kind]->listed;
        const Names &after = cap.after->jobs[kind]->listed;
        Regrouping regrouping{cap, kind, {before - after, after - before}};
        if (before != after && regrouping.movedNames().isFinite())
            regroupings.push_back(std::move(regrouping));
    }
    return regroupings;
}

Facts factsAboutSharers(const Effect &effect, const Regrouping &regrouping, const Names &names, Ceilings &ceilings)
{
    const Domain kind = regrouping.kind;
    Facts facts;
    for (const Version version : bothVersions) {
        const Names own = regrouping.only[version] & names;
        if (own.isEmpty())
            continue;
        const Cap &cap = *regrouping.cap[version];
        const std::vector<CeilingMoved> together = rowsAbout(effect, cap, kind, own, false, ceilings);
        facts.insert(facts.end(), together.begin(), together.end());
        const auto saysMore = [&](const CeilingMoved &row) {
            return std::ranges::none_of(together, [&](const CeilingMoved &total) {
                return total.ceiling == row.ceiling && total.during.covers(row.during);
            });
        };
        // Each user is somebody, and has a ceiling of their own.
        if (kind == Domain::User && own.ids().size() > 1 && !own.isOpen())
            std::ranges::copy_if(rowsAbout(effect, cap, kind, own, true, ceilings), std::back_inserter(facts),
                                 saysMore);
        if (regrouping.keepsSome() && isExceeded(effect, regrouping, version))
            facts.emplace_back(SharingChanged{&cap, kind, own, version == Version::After});
    }
    return facts;
}

std::vector<TotalMoved> totalsOf(const Effect &effect, const Regrouping &regrouping, Ceilings &ceilings)
{
    const auto questionFor = [&](const Cap &cap) {
        return CeilingQuestion{
            .jobs = cap.jobs, .resource = cap.resource, .within = ceilings.week().minutesOf(cap.during)};
    };
    const CeilingTable ofOld(ceilings, questionFor(*regrouping.cap.before));
    const CeilingTable ofNew(ceilings, questionFor(*regrouping.cap.after));
    std::map<std::pair<Versions<double>, Versions<bool>>, WeekSet> minutes;
    for (const CeilingTable::Tile &oldTile : ofOld.tiles()) {
        for (const CeilingTable::Tile &newTile : ofNew.tiles()) {
            const ComparedTile before{&oldTile};
            const ComparedTile after{&newTile};
            const Versions<double> ceiling{before.written(Version::Before).amount,
                                           after.written(Version::After).amount};
            if (!ceiling.differ() || before.isBound() || after.isBound()
                || !oldTile.minutes->intersects(*newTile.minutes))
                continue;
            const Versions<bool> isCertain{effect.isAllRead && before.isCertain(Version::Before),
                                           effect.isAllRead && after.isCertain(Version::After)};
            WeekSet &during = minutes[{ceiling, isCertain}];
            during = during | (*oldTile.minutes & *newTile.minutes);
        }
    }
    std::vector<TotalMoved> totals;
    totals.reserve(minutes.size());
    for (const auto &[gist, during] : minutes)
        totals.push_back({regrouping.cap, gist.first, during, gist.second});
    return totals;
}

std::vector<ExclusionChanged> exclusionsOf(const Effect &effect)
{
    std::vector<ExclusionChanged> found;
    if (!effect.isWritten())
        return found;
    for (const auto &[cap, kind] : counterpartsOf(effect))
        addExclusions(cap, kind, found);
    return found;
}

} // namespace lsb
