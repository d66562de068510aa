#include "model/compare/causefacts.h"

#include "model/compare/ceilingrows.h"
#include "model/compare/guaranteefacts.h"
#include "model/compare/regroupings.h"

namespace lsb {

namespace {

/// Whether the narrow row is about some jobs of the broad one's counters, and has the same numbers.
bool addsNothingTo(const CeilingMoved &narrow, const CeilingMoved &broad)
{
    if (narrow.ceiling != broad.ceiling || narrow.resource() != broad.resource() || !broad.during.covers(narrow.during)
        || narrow.isWritten != broad.isWritten || narrow.counters == broad.counters)
        return false;
    return std::ranges::all_of(consumerKinds, [&](Domain kind) {
        const std::optional<Names> &own = narrow.counters.names[kind];
        const std::optional<Names> &other = broad.counters.names[kind];
        // One user's ceiling does not follow from that of all users.
        if (!other)
            return !own || kind != Domain::User;
        if (!own)
            return false;
        return narrow.counters.countsEach(kind) == broad.counters.countsEach(kind)
               && (broad.counters.countsEach(kind) ? own->isWithin(*other) : own == other);
    });
}

/// Hosts that come or go have one row, and none for each limit that names them.
bool isAboutAbsentHosts(const CeilingMoved &row, const std::vector<const HostsAmended *> &amendments)
{
    const std::optional<Names> &hosts = row.counters.names[Domain::Host];
    return hosts && row.cap->type != Cap::Type::Absence
           && std::ranges::any_of(
               amendments, [&](const HostsAmended *amended) { return hosts->isWithin(amended->come | amended->gone); });
}

/// Where members are not known, the ceilings say less than the exclusion does.
bool isToldByExclusion(const CeilingMoved &row, const std::vector<const ExclusionChanged *> &exclusions)
{
    return std::ranges::any_of(exclusions, [&](const ExclusionChanged *exclusion) {
        return row.cap == exclusion->substitute || (row.cap == exclusion->cap && !row.isWritten);
    });
}

/// Without lsb.users a name may be a group, whose total a new limit cuts. Where that limit is what holds the name after
/// its exclusion, it is an exception for one user.
bool takesUserForGroup(const CeilingMoved &row, const std::vector<const CeilingMoved *> &freed)
{
    const NameSet *users = row.cap->jobs[Domain::User];
    if (!row.isTighter || !users || users->isSettled || users->namesGroup || !users->isOneWord()
        || row.counters.countsEach(Domain::User))
        return false;
    return std::ranges::any_of(freed, [&](const CeilingMoved *other) {
        return other->counters.countsEach(Domain::User) && std::ranges::count(other->heldBy, row.cap) > 0;
    });
}

/// Each host has a row of its own in lsb.hosts, and needs none here.
std::vector<CeilingMoved> withHostsJoined(std::vector<CeilingMoved> rows)
{
    std::vector<CeilingMoved> kept;
    std::map<std::tuple<Versions<double>, WeekSet, Versions<bool>>, std::pair<std::size_t, QList<int>>> alike;
    for (CeilingMoved &row : rows) {
        const std::optional<Names> &hosts = row.counters.names[Domain::Host];
        if (row.cap->type != Cap::Type::HostSize || !hosts->isFinite() || !row.heldBy.empty()) {
            kept.push_back(std::move(row));
            continue;
        }
        const auto [same, isNew] =
            alike.try_emplace({row.ceiling, row.during, row.isCertain}, kept.size(), QList<int>());
        std::ranges::copy(hosts->ids(), std::back_inserter(same->second.second));
        if (isNew)
            kept.push_back(std::move(row));
    }
    for (const auto &[position, hosts] : alike | std::views::values)
        kept[position].counters.names[Domain::Host] = Names(hosts);
    return kept;
}

std::vector<CeilingMoved> rowsOf(const Cause &cause)
{
    const std::vector<const ExclusionChanged *> exclusions = allOf<ExclusionChanged>(cause.facts);
    const std::vector<const HostsAmended *> hosts = allOf<HostsAmended>(cause.amendments);
    std::vector<const CeilingMoved *> freed = allOf<CeilingMoved>(cause.facts);
    std::erase_if(freed, [](const CeilingMoved *row) { return row->isTighter || row->heldBy.empty(); });
    std::vector<CeilingMoved> rows;
    for (const CeilingMoved *row : allOf<CeilingMoved>(cause.facts)) {
        if (!isAboutAbsentHosts(*row, hosts) && !isToldByExclusion(*row, exclusions) && !takesUserForGroup(*row, freed))
            rows.push_back(*row);
    }
    rows = tidied(std::move(rows));
    if (cause.effects.size() == 1)
        return rows;
    rows = withHostsJoined(std::move(rows));
    std::map<Versions<double>, std::vector<const CeilingMoved *>> byNumbers;
    for (const CeilingMoved &row : rows)
        byNumbers[row.ceiling].push_back(&row);
    std::vector<CeilingMoved> kept;
    for (const CeilingMoved &row : rows) {
        const auto implies = [&](const CeilingMoved *other) { return addsNothingTo(row, *other); };
        if (std::ranges::none_of(byNumbers[row.ceiling], implies))
            kept.push_back(row);
    }
    return kept;
}

/// Several caps on one group have one total, two pools one passage of hosts, and one class the same new owners in
/// each of its pools.
bool repeats(const Fact &fact, const Fact &earlier)
{
    if (fact.index() != earlier.index())
        return false;
    if (const auto *total = std::get_if<TotalMoved>(&fact)) {
        const auto &other = std::get<TotalMoved>(earlier);
        return total->ceiling == other.ceiling && total->during == other.during
               && total->cap.after->resource == other.cap.after->resource && verdictOf(fact) >= verdictOf(earlier)
               && std::ranges::equal(total->cap.after->jobs, other.cap.after->jobs, haveSameMembers);
    }
    if (const auto *moved = std::get_if<HostsMoved>(&fact))
        return moved->pool == std::get<HostsMoved>(earlier).pool && moved->hosts == std::get<HostsMoved>(earlier).hosts;
    if (const auto *list = std::get_if<MembersChanged>(&fact)) {
        const auto &other = std::get<MembersChanged>(earlier);
        return !list->key && list->serviceClass == other.serviceClass && list->members == other.members;
    }
    return false;
}

bool canRepeat(const Fact &fact)
{
    return std::holds_alternative<TotalMoved>(fact) || std::holds_alternative<HostsMoved>(fact)
           || std::holds_alternative<MembersChanged>(fact);
}

} // namespace

Facts distilled(const Cause &cause, const Snapshot &after)
{
    Facts facts;
    std::ranges::move(rowsOf(cause), std::back_inserter(facts));
    std::ranges::move(guaranteeFactsOf(allOf<ShareMoved>(cause.facts), after), std::back_inserter(facts));
    std::vector<const Fact *> repeatable;
    for (const Fact &fact : cause.facts) {
        if (std::holds_alternative<CeilingMoved>(fact) || verdictOf(fact) == Verdict::None)
            continue;
        if (canRepeat(fact)) {
            if (std::ranges::any_of(repeatable, [&](const Fact *earlier) { return repeats(fact, *earlier); }))
                continue;
            repeatable.push_back(&fact);
        }
        facts.push_back(fact);
    }
    if (!facts.empty())
        return facts;
    if (cause.effects.size() == 1 && !cause.facts.empty())
        return cause.facts;
    const bool isStill = verdictOf(cause.facts) == Verdict::None;
    return isStill ? Facts{Unmoved{Unmoved::Because::SameCeilings}} : cause.facts;
}

} // namespace lsb
