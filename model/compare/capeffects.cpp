#include "model/base/codec.h"
#include "model/base/distinct.h"
#include "model/compare/ceilingrows.h"
#include "model/compare/changedcaps.h"
#include "model/compare/effects.h"

namespace lsb {

// A new cap is tighter where the old ceiling of one of its counters lies above its amount, and an old cap is looser
// where the new ceiling does. If neither is so for any cap, each version allows all that the other does.

namespace {

/// The answers about the caps of one owner. An old and a new cap that differ only in their amounts ask the same.
class Tables
{
public:
    const CeilingTable &of(Ceilings &ceilings, const CeilingQuestion &question)
    {
        const Gist gist{question.jobs, question.each, question.resource, question.within, bool(question.isTrusted)};
        return m_tables.try_emplace(gist, ceilings, question).first->second;
    }

private:
    struct Gist {
        std::array<const NameSet *, consumerKinds.size()> jobs;
        Kinds each;
        std::string_view resource;
        WeekSet within;
        bool trustsOwner;

        auto operator<=>(const Gist &) const = default;
    };

    std::map<Gist, CeilingTable> m_tables;
};

/// What the ceilings show about the changed caps of one owner.
struct Evidence {
    std::vector<CeilingMoved> rows;
    std::optional<OutOfReach> outOfReach;
    /// Its new caps that are what holds some of their jobs, where they move no ceiling.
    std::vector<const Cap *> binding;
    std::vector<const Cap *> movedCaps;
    /// A changed limit accounts for its changed caps.
    bool hasRival = false;
    /// Some of its caps are on hosts whose size the other version does not tell.
    bool hasUnsizedHosts = false;
    /// The budget has not sufficed for all of its counters.
    bool isCutShort = false;
};

/// What only may move is not told beside what does so in the same direction.
void dropUnwritten(std::vector<CeilingMoved> &rows, bool isPartlyUnread)
{
    for (const bool isTighter : {true, false}) {
        const auto isWritten = [isTighter](const CeilingMoved &row) {
            return row.isTighter == isTighter && row.isWritten;
        };
        const auto isUnwritten = [isTighter](const CeilingMoved &row) {
            return row.isTighter == isTighter && !row.isWritten;
        };
        if (isPartlyUnread || std::ranges::any_of(rows, isWritten))
            std::erase_if(rows, isUnwritten);
    }
}

/// A list of all but some may leave out members of groups that no file lists. Beside a row with names, a row about
/// just those says nothing.
void dropNameless(std::vector<CeilingMoved> &rows)
{
    const auto isNameless = [](const CeilingMoved &row) {
        return std::ranges::count(row.counters.names, std::optional(Names::all(Names::Unlisted))) > 0;
    };
    for (const bool isTighter : {true, false}) {
        const auto hasNames = [&](const CeilingMoved &row) { return row.isTighter == isTighter && !isNameless(row); };
        if (std::ranges::any_of(rows, hasNames))
            std::erase_if(rows, [&](const CeilingMoved &row) { return row.isTighter == isTighter && isNameless(row); });
    }
}

/// A line of the new version that was not understood may be the cap that seems to have gone. Returns whether that
/// makes a row uncertain.
bool doubtLiftsBesideUnread(std::vector<CeilingMoved> &rows, const ChangedCaps &changed)
{
    const auto mayCapAnything = [](const Cap *cap) { return cap->type == Cap::Type::Unread && cap->resource.empty(); };
    if (std::ranges::none_of(changed.caps.after, mayCapAnything))
        return false;
    bool isAnyInDoubt = false;
    for (CeilingMoved &row : rows) {
        row.isCertain.after &= row.isTighter;
        isAnyInDoubt |= !row.isTighter;
    }
    return isAnyInDoubt;
}

bool makesIneligible(const Cap *cap)
{
    const auto isOn = [](const Value &value) {
        return value.key() == Key::Ineligible && startsWithWord(value.text, "Y");
    };
    return cap->limit && std::ranges::any_of(cap->limit->values, isOn);
}

/// Why the owner's caps move no ceiling, unless the ceilings themselves must say so.
std::optional<Fact> plainReasonOf(const OwnerKey &key, const ChangedCaps &changed)
{
    const std::span<const MeaningChange> changes = key.pair ? key.pair->changes : std::span<const MeaningChange>();
    const auto isRename = [](const MeaningChange &change) { return change.kind == MeaningChange::Kind::Renamed; };
    const auto isIneligibility = [](const MeaningChange &change) {
        return change.spec && change.spec->key == Key::Ineligible;
    };
    const auto isReplaced = [](const Cap *cap) { return cap->trust == Cap::Trust::Replaced; };
    const std::vector<const Cap *> caps = changed.ofBothVersions();
    if (caps.empty() && std::ranges::all_of(changes, isRename))
        return Unmoved{Unmoved::Because::OnlyName};
    if (changed.isPartlyUnread)
        return Unjudged{Unjudged::What::Lines};
    if (std::ranges::any_of(changes, isIneligibility) || std::ranges::any_of(caps, makesIneligible))
        return MeaningMoved{MeaningMoved::In::Ineligibility};
    if (caps.empty())
        return Unmoved{Unmoved::Because::NoAmountInForce};
    if (!key.pair && std::ranges::any_of(caps, &Cap::limit))
        return Unjudged{Unjudged::What::GlobalCounter};
    if (std::ranges::all_of(caps, isReplaced))
        return Unmoved{Unmoved::Because::Replaced, key.pair};
    return std::nullopt;
}

/// Where one version does not tell the groups, each cap on names differs, and nothing is known of that. The file has a
/// line of its own.
bool followsFromUnknownGroups(const Impact &impact, const OwnerKey &key, const ChangedCaps &changed)
{
    const auto isOnSuchNames = [&](const Cap *cap) {
        return std::ranges::any_of(consumerKinds,
                                   [&](Domain kind) { return cap->jobs[kind] && impact.knowsGroupsOnce(kind); });
    };
    return (!key.pair || key.pair->changes.empty()) && std::ranges::all_of(changed.ofBothVersions(), isOnSuchNames);
}

class CapJudge
{
public:
    CapJudge(const Impact &impact, const Impact::Options &options, Ceilings &thisSeason)
        : m_impact(impact), m_options(options), m_owners(changedCapsOf(impact)), m_thisSeason(thisSeason),
          m_otherSeason(comparingCeilings(impact, impact.week().inOtherSeason(), options.budget))
    {
        std::erase_if(m_owners,
                      [&](const auto &owner) { return followsFromUnknownGroups(impact, owner.first, owner.second); });
        for (const auto &[key, changed] : m_owners) {
            m_isAllRead &= key.pair || !changed.isPartlyUnread;
            m_oldCaps.insert(changed.caps.before.begin(), changed.caps.before.end());
        }
        for (const Version version : bothVersions) {
            m_isAllRead &= impact.snapshot(version).tree.unreadLines.empty();
            for (const Rivalry &rivalry : impact.limits(version).rivalries()) {
                if (m_owners.contains({impact.pairOf(rivalry.limit)}))
                    m_rivals[{rivalry.subject, rivalry.other->origin.key}].push_back(&rivalry);
            }
        }
    }

    std::vector<Effect> judge()
    {
        int done = 0;
        for (const auto &[key, changed] : m_owners) {
            if (m_options.progress)
                m_options.progress(done++, int(m_owners.size()));
            if (isWanted(key))
                examine(key, changed);
        }
        std::vector<Effect> effects;
        for (const auto &[key, changed] : m_owners) {
            Evidence &evidence = m_evidence[key];
            const bool isToldElsewhere = (evidence.hasRival || evidence.hasUnsizedHosts) && evidence.rows.empty();
            if (!isWanted(key) || (isToldElsewhere && !evidence.isCutShort))
                continue;
            Effect &effect = effects.emplace_back(blankOf(key, changed));
            effect.caps = changed.caps;
            effect.movedCaps = evidence.movedCaps;
            effect.isAllRead = m_isAllRead;
            effect.facts = factsOf(key, changed, std::move(evidence));
        }
        return effects;
    }

private:
    using Rivals = std::vector<const Rivalry *>;

    bool isWanted(const OwnerKey &key) const
    {
        return m_options.only == 0 || !key.pair
               || std::ranges::count(key.pair->entries.after, m_options.only, &Entry::id) > 0;
    }

    auto isCapOf(const OwnerKey &key) const
    {
        return [this, key](const Cap *cap) { return OwnerKey::of(m_impact, *cap) == key; };
    }

    void examine(const OwnerKey &key, const ChangedCaps &changed)
    {
        const bool dependsOnZone = examineIn(m_thisSeason, key, changed);
        if (!dependsOnZone || !m_evidence[key].rows.empty())
            return;
        examineIn(m_otherSeason, key, changed);
        for (CeilingMoved &row : m_evidence[key].rows)
            row.isOfOtherSeason = true;
    }

    /// Returns whether the answer depends on the zone.
    bool examineIn(Ceilings &ceilings, const OwnerKey &key, const ChangedCaps &changed)
    {
        std::set<std::string_view> unread;
        for (const Cap *cap : changed.ofBothVersions()) {
            if (cap->type == Cap::Type::Unread)
                unread.insert(cap->resource);
        }
        bool dependsOnZone = false;
        Tables tables;
        for (const Version version : {Version::After, Version::Before}) {
            for (const Cap *cap : changed.caps[version]) {
                if (cap->trust == Cap::Trust::Replaced || unread.contains(cap->resource)
                    || m_options.budget.isStopped())
                    continue;
                const CeilingTable &table = tables.of(ceilings, questionFor(key, *cap, version, ceilings.week()));
                examineTiles(key, *cap, version, table);
                dependsOnZone |= table.dependsOnZone() || cap->during.isZoned();
            }
        }
        return dependsOnZone;
    }

    /// Those whose ceilings can be compared.
    JobSet jobsOf(const OwnerKey &key, const Cap &cap)
    {
        JobSet jobs = cap.jobs;
        const NameSet *&hosts = jobs[Domain::Host];
        if (cap.type == Cap::Type::HostSize && hosts->listed.intersects(m_impact.hostsOfUnknownSize())) {
            hosts = m_impact.names().kept(hosts->without(NameSet::of(m_impact.hostsOfUnknownSize())));
            m_evidence[key].hasUnsizedHosts = true;
        }
        return jobs;
    }

    CeilingQuestion questionFor(const OwnerKey &key, const Cap &cap, Version version, const ClusterWeek &week)
    {
        CeilingQuestion question{
            .jobs = jobsOf(key, cap), .each = cap.each, .resource = cap.resource, .within = week.minutesOf(cap.during)};
        // Nothing for all together is nothing for each, and those who had nothing anyway are not hit.
        // A limit that rises from nothing is told by its own counter, so that its new amount shows.
        const bool stopsEach = cap.amount == 0 && (version == Version::After || cap.type != Cap::Type::Limit);
        for (const Domain kind : consumerKinds) {
            if (cap.jobs[kind] && (stopsEach || cap.jobs[kind]->isOne()))
                question.each |= bitOf(kind);
        }
        const auto isOwn = [isOwn = isCapOf(key)](const Cap &other) { return isOwn(&other); };
        question.isAnonymous = std::not_fn(isOwn);
        // If the entry holds in neither version, its change does nothing.
        if (cap.trust != Cap::Trust::Certain || (week.isZoneGuessed() && cap.during.isZoned()))
            question.isTrusted = isOwn;
        return question;
    }

    const Rivals &rivalsOf(const Cap &cap) const
    {
        static const Rivals none;
        const auto rivals = cap.slotCap ? m_rivals.find({cap.subject, cap.slotCap->origin.key}) : m_rivals.end();
        return rivals == m_rivals.end() ? none : rivals->second;
    }

    void examineTiles(const OwnerKey &key, const Cap &cap, Version version, const CeilingTable &table)
    {
        const Rivals &rivals = rivalsOf(cap);
        m_evidence[key].hasRival |= !rivals.empty();
        std::map<OwnerKey, CeilingRows> byOwner;
        for (const CeilingTable::Tile &each : table.tiles()) {
            const ComparedTile tile{&each};
            const bool isWritten = tile.written(otherThan(version)).amount > cap.amount;
            if (!tile.isBound() && !isWritten && tile.proved(otherThan(version)).amount <= cap.amount) {
                noteReach(key, cap, version, tile);
                continue;
            }
            // A limit that replaces the cap may move it, which the gate must ask about.
            const OwnerKey toldUnder = rivalAt(rivals, table, each).value_or(key);
            if (toldUnder != key)
                m_evidence[toldUnder].movedCaps.push_back(&cap);
            if (tile.isBound())
                m_evidence[toldUnder].isCutShort = true;
            else
                byOwner.try_emplace(toldUnder, table, cap, m_isAllRead)
                    .first->second.add(tile, version == Version::After, isWritten);
        }
        for (const auto &[toldUnder, rows] : byOwner)
            std::ranges::move(rows.rows(isCapOf(toldUnder)), std::back_inserter(m_evidence[toldUnder].rows));
    }

    /// The caps of the new version explain more than those of the old, unless they are the owner's own.
    void noteReach(const OwnerKey &key, const Cap &cap, Version version, const ComparedTile &tile)
    {
        using enum OutOfReach::Because;
        Evidence &evidence = m_evidence[key];
        const Sum &before = tile.written(Version::Before);
        const Sum &after = tile.written(Version::After);
        if (version == Version::After && std::ranges::any_of(after.by, isCapOf(key)))
            evidence.binding.push_back(&cap);
        OutOfReach found{cap.resource, after, OfNewCaps};
        if (std::ranges::all_of(after.by, isCapOf(key)))
            found = {cap.resource, before, std::ranges::all_of(before.by, isCapOf(key)) ? OfItself : OfOldCaps};
        const std::optional<OutOfReach> &known = evidence.outOfReach;
        if (!known || (known->resource == cap.resource && known->reach.amount < found.reach.amount))
            evidence.outOfReach = std::move(found);
    }

    /// The changed limit that makes a cap of another file hold, or no longer hold, for these names.
    std::optional<OwnerKey> rivalAt(const Rivals &rivals, const CeilingTable &table,
                                    const CeilingTable::Tile &tile) const
    {
        if (rivals.empty())
            return std::nullopt;
        ByKind<Names> names;
        for (const Domain kind : consumerKinds)
            names[kind] = table.namesOf(tile, kind);
        // One that replaces it for certain comes before one that may.
        const Rivalry *found = nullptr;
        for (const Rivalry *rival : rivals) {
            const auto meets = [&](Domain kind) {
                return !rival->jobs[kind] || rival->jobs[kind]->listed.intersects(names[kind]);
            };
            if ((!found || (rival->replaces && !found->replaces)) && std::ranges::all_of(consumerKinds, meets))
                found = rival;
        }
        return found ? std::optional(OwnerKey{m_impact.pairOf(found->limit)}) : std::nullopt;
    }

    /// The changed caps of other owners that held the jobs of these new ones before. Where there is none, the new ones
    /// could be taken back alone, and no ceiling would move.
    std::vector<const Cap *> predecessorsOf(const OwnerKey &key, std::vector<const Cap *> binding)
    {
        if (m_owners.size() == 1)
            return {};
        const auto isPredecessor = [&](const Cap *cap) { return m_oldCaps.contains(cap) && !isCapOf(key)(cap); };
        std::vector<const Cap *> found;
        sortDistinct(binding);
        for (const Cap *cap : binding) {
            CeilingQuestion question = questionFor(key, *cap, Version::After, m_impact.week());
            question.isAnonymous = [&](const Cap &other) {
                return !m_oldCaps.contains(&other) && !isCapOf(key)(&other);
            };
            const CeilingTable table(m_thisSeason, question);
            for (const CeilingTable::Tile &each : table.tiles()) {
                const ComparedTile tile{&each};
                if (std::ranges::any_of(tile.written(Version::After).by, isCapOf(key)))
                    std::ranges::copy_if(tile.written(Version::Before).by, std::back_inserter(found), isPredecessor);
            }
        }
        sortDistinct(found);
        return found;
    }

    Facts factsOf(const OwnerKey &key, const ChangedCaps &changed, Evidence evidence)
    {
        if (evidence.isCutShort || m_options.budget.isStopped())
            return {Unjudged{Unjudged::What::PastBudget}};
        dropUnwritten(evidence.rows, changed.isPartlyUnread);
        dropNameless(evidence.rows);
        if (!evidence.rows.empty()) {
            std::vector<CeilingMoved> rows = tidied(std::move(evidence.rows));
            const bool mayBeCapped = doubtLiftsBesideUnread(rows, changed);
            Facts facts{std::move_iterator(rows.begin()), std::move_iterator(rows.end())};
            if (mayBeCapped)
                facts.emplace_back(Unjudged{Unjudged::What::Lines});
            return facts;
        }
        if (std::optional<Fact> reason = plainReasonOf(key, changed))
            return {std::move(*reason)};
        if (std::vector<const Cap *> from = predecessorsOf(key, evidence.binding); !from.empty())
            return {TakesOver{std::move(from)}};
        const auto isAbsence = [](const Cap *cap) { return cap->type == Cap::Type::Absence; };
        if (!evidence.outOfReach || std::ranges::all_of(evidence.outOfReach->reach.by, isAbsence))
            return {Unmoved{Unmoved::Because::NoJobCanRun}};
        return {std::move(*evidence.outOfReach)};
    }

    Effect blankOf(const OwnerKey &key, const ChangedCaps &changed) const
    {
        if (key.pair)
            return Effect::about(*key.pair, m_impact.snapshotOf(*key.pair));
        const Cap &cap = *(changed.caps.after.empty() ? changed.caps.before : changed.caps.after).front();
        return {.section = QStringList{"Limit", "User", "Queue", "Host"}.at(int(key.kind)),
                .name = toText(key.name),
                .path = pathOf(cap),
                .line = lineOf(cap)};
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    std::map<OwnerKey, ChangedCaps> m_owners;
    /// The changed caps of the old version.
    std::unordered_set<const Cap *> m_oldCaps;
    Ceilings &m_thisSeason;
    Ceilings m_otherSeason;
    std::map<OwnerKey, Evidence> m_evidence;
    /// The changed limits that share their counters with a cap of another file, by its subject and key.
    std::map<std::pair<std::string_view, std::string_view>, Rivals> m_rivals;
    bool m_isAllRead = true;
};

} // namespace

std::vector<Effect> capEffectsOf(const Impact &impact, const Impact::Options &options, Ceilings &ceilings)
{
    return CapJudge(impact, options, ceilings).judge();
}

} // namespace lsb
