#include "model/compare/causes.h"

#include "model/base/distinct.h"
#include "model/compare/attribution.h"
#include "model/compare/causefacts.h"
#include "model/compare/disjointsets.h"
#include "model/compare/grantchanges.h"

namespace lsb {

// Each effect and each outer change starts as a cause of its own, called a seed. An effect hands its facts to the
// seeds that they follow from. Then the seeds that depend on each other are joined.

namespace {

/// Where the newcomers alone can use as much as before, these say what all of them lose together.
std::vector<CeilingMoved> cutsOfAllSharers(const Effect &effect, const Regrouping &regrouping)
{
    std::vector<CeilingMoved> rows;
    for (const CeilingMoved *row : allOf<CeilingMoved>(effect.facts)) {
        if (row->cap == regrouping.cap.after)
            rows.push_back(*row);
    }
    return rows;
}

/// Whether what cannot be judged may follow from the amendment.
bool mayFollowFrom(const Unjudged &fact, const Amendment &amendment)
{
    const auto *cap = std::get_if<CapAmended>(&amendment);
    const auto *newRow = std::get_if<RowAmended>(&amendment);
    const auto *group = std::get_if<GroupAmended>(&amendment);
    const auto *queue = std::get_if<QueueAmended>(&amendment);
    const CapRow *row = newRow ? newRow->row : nullptr;
    row = cap ? cap->row : row;
    const auto isAboutIt = [&](const UnjudgedKey &key) {
        // The owners of a class are compared with the members of their groups.
        return (group && (key.subject == group->group || sameWord(key.section, "ServiceClass")))
               || (row && key.subject == row->subject) || (queue && key.subject == queue->queue);
    };
    switch (fact.what) {
    case Unjudged::What::Lines:
    case Unjudged::What::StrayLine:
    case Unjudged::What::SectionBounds: return false;
    case Unjudged::What::Keys: return std::ranges::any_of(fact.keys, isAboutIt);
    case Unjudged::What::HostSizes:
        return !queue && (!row || row->domain == Domain::Host) && (!group || group->kind == Domain::Host);
    default: return true;
    }
}

class CauseFinder
{
public:
    CauseFinder(const Impact &impact, const std::vector<Effect> &effects, Ceilings &ceilings)
        : m_impact(impact), m_effects(effects), m_ceilings(ceilings), m_outer(outerChangesOf(impact)),
          m_attribution(impact, m_outer), m_seeds(effects.size() + m_outer.size()), m_homes(effects.size()),
          m_isRewritten(effects.size()), m_sets(m_seeds.size())
    {
        for (std::size_t position = 0; position < m_outer.size(); ++position) {
            m_seeds[seedOf(position)].amendments = m_outer[position].amendments;
            if (const std::optional<std::size_t> absorbing = m_attribution.absorbing(m_outer[position]))
                m_sets.join(seedOf(position), seedOf(*absorbing));
        }
        for (std::size_t index = 0; index < effects.size(); ++index) {
            if (effects[index].pair)
                m_byPair[effects[index].pair] = index;
            for (const Version version : bothVersions) {
                for (const Cap *cap : effects[index].caps[version])
                    m_byCap[cap] = index;
            }
        }
    }

    std::vector<Cause> find() &&
    {
        for (std::size_t index = 0; index < m_effects.size(); ++index)
            handOut(index);
        for (std::size_t index = 0; index < m_effects.size(); ++index) {
            joinHolders(index);
            joinPools(index);
            addExclusions(index);
        }
        joinGrants();
        joinBrokenRows();
        joinWithFaultyDirective();
        joinWithUnjudged();
        return joinedSeeds();
    }

private:
    std::size_t seedOf(std::size_t outerPosition) const { return m_effects.size() + outerPosition; }

    void give(std::size_t seed, std::size_t effect, Fact fact)
    {
        m_seeds[seed].facts.push_back(std::move(fact));
        m_seeds[seed].effects.push_back(effect);
    }

    /// The seed that gets all facts of the effect that no other accounts for.
    std::size_t homeOf(std::size_t index, const std::vector<Regrouping> &regroupings)
    {
        const Effect &effect = m_effects[index];
        if (effect.isWritten()) {
            m_isRewritten[index] = true;
            const std::optional<std::size_t> absorbing = m_attribution.absorbing(*effect.pair);
            const std::size_t home = absorbing ? seedOf(*absorbing) : index;
            m_seeds[home].entries.push_back(effect.pair);
            return home;
        }
        const Attribution::Positions rewriting = m_attribution.rewriting(effect);
        m_isRewritten[index] = !rewriting.empty();
        const Attribution::Positions behind = rewriting.empty() ? m_attribution.behind(effect, regroupings) : rewriting;
        if (behind.empty())
            return index;
        // Only regroupings and lists tell which part of an effect is whose.
        if (!rewriting.empty() || (regroupings.empty() && !effect.pair)) {
            for (const std::size_t position : behind)
                m_sets.join(seedOf(*behind.begin()), seedOf(position));
        }
        return seedOf(*behind.begin());
    }

    void handOut(std::size_t index)
    {
        const Effect &effect = m_effects[index];
        const std::vector<Regrouping> regroupings = regroupingsOf(effect);
        const std::size_t home = m_homes[index] = homeOf(index, regroupings);
        m_seeds[home].effects.push_back(index);
        const std::size_t factsBefore = m_seeds[home].facts.size();
        bool isTold = false;
        std::unordered_map<const Cap *, const Regrouping *> byCap;
        for (const Regrouping &regrouping : regroupings) {
            byCap[regrouping.cap.before] = byCap[regrouping.cap.after] = &regrouping;
            if (regrouping.isShared() && !allOf<CeilingMoved>(effect.facts).empty())
                isTold |= handOutSharers(index, regrouping);
        }
        for (const Fact &fact : effect.facts) {
            const auto *row = std::get_if<CeilingMoved>(&fact);
            const auto regrouping = row ? byCap.find(row->cap) : byCap.end();
            if (regrouping == byCap.end())
                handOutWhole(index, fact);
            else if (!regrouping->second->isShared() || needsExactRows(*regrouping->second))
                handOutByNames(index, *row, *regrouping->second);
            else
                continue;
            isTold = true;
        }
        // Nothing that moves a ceiling may pass as no effect.
        const bool lacksOwnFacts = effect.isWritten() && m_seeds[home].facts.size() == factsBefore;
        if (!isTold || lacksOwnFacts)
            std::ranges::copy(effect.facts, std::back_inserter(m_seeds[home].facts));
    }

    /// Old sharers can be held against new ones only where there is one counter.
    static bool needsExactRows(const Regrouping &regrouping)
    {
        return !regrouping.keepsAmount() && regrouping.cap.after->each != 0;
    }

    void handOutWhole(std::size_t index, const Fact &fact)
    {
        const bool followsFromText = m_effects[index].isWritten() && !std::holds_alternative<MembersChanged>(fact);
        const Attribution::Positions behind = followsFromText ? Attribution::Positions() : m_attribution.behind(fact);
        give(behind.empty() ? m_homes[index] : seedOf(*behind.begin()), index, fact);
    }

    /// The moved names by the seed that has moved them.
    std::map<std::size_t, Names> moversOf(std::size_t index, const Regrouping &regrouping) const
    {
        std::map<std::size_t, Names> bySeed;
        Names rest = regrouping.movedNames();
        for (const std::size_t position : m_attribution.about(regrouping.kind, rest)) {
            const OuterChange &change = m_outer[position];
            bySeed[seedOf(position)] = rest & change.names[regrouping.kind];
            rest = rest - change.names[regrouping.kind] - change.leftovers[regrouping.kind];
        }
        bySeed[m_homes[index]] = bySeed[m_homes[index]] | rest;
        return bySeed;
    }

    void handOutByNames(std::size_t index, const CeilingMoved &row, const Regrouping &regrouping)
    {
        const Domain kind = regrouping.kind;
        if (!row.counters.countsEach(kind) || !row.counters.names[kind])
            return give(m_homes[index], index, row);
        std::map<std::size_t, Names> bySeed = moversOf(index, regrouping);
        Names &ofHome = bySeed[m_homes[index]];
        ofHome = ofHome | (*row.counters.names[kind] - regrouping.movedNames());
        for (const auto &[seed, names] : bySeed) {
            CeilingMoved part = row;
            part.counters.names[kind] = *row.counters.names[kind] & names;
            if (!part.counters.names[kind]->isEmpty())
                give(seed, index, std::move(part));
        }
    }

    /// Returns whether some fact has a direction.
    bool handOutSharers(std::size_t index, const Regrouping &regrouping)
    {
        bool hasDirection = false;
        std::set<std::size_t> movers;
        for (const auto &[seed, names] : moversOf(index, regrouping)) {
            if (names.isEmpty())
                continue;
            movers.insert(seed);
            Facts facts = factsAboutSharers(m_effects[index], regrouping, names, m_ceilings);
            if (seed == index && regrouping.keepsAmount() && allOf<CeilingMoved>(facts).empty())
                std::ranges::move(cutsOfAllSharers(m_effects[index], regrouping), std::back_inserter(facts));
            hasDirection |= !facts.empty();
            for (Fact &fact : facts)
                give(seed, index, std::move(fact));
        }
        const Cap &cap = *regrouping.cap.after;
        const auto isOtherKind = [&](Domain kind) { return kind != Domain::User && cap.jobs[kind]; };
        const bool isGroupTotal = cap.resource == slotsResource && std::ranges::none_of(consumerKinds, isOtherKind);
        if (cap.each != 0 || !regrouping.keepsSome()
            || (regrouping.keepsAmount() && (!isGroupTotal || movers.size() != 1)))
            return hasDirection;
        for (TotalMoved &total : totalsOf(m_effects[index], regrouping, m_ceilings)) {
            give(regrouping.keepsAmount() ? *movers.begin() : m_homes[index], index, std::move(total));
            hasDirection |= !regrouping.keepsAmount();
        }
        return hasDirection;
    }

    void joinWithOwnerOf(const Cap *cap, std::size_t index, bool onlyIfRewritten)
    {
        const auto owner = m_byCap.find(cap);
        if (owner != m_byCap.end() && (!onlyIfRewritten || m_isRewritten[owner->second]))
            m_sets.join(m_homes[index], m_homes[owner->second]);
    }

    /// One's new amount is what holds the jobs that the other sets free.
    void joinHolders(std::size_t index)
    {
        for (const TakesOver *fact : allOf<TakesOver>(m_effects[index].facts)) {
            for (const Cap *cap : fact->from)
                joinWithOwnerOf(cap, index, false);
        }
        for (const CeilingMoved *row : allOf<CeilingMoved>(m_effects[index].facts)) {
            if (row->isTighter || !m_isRewritten[index])
                continue;
            for (const Cap *cap : row->heldBy)
                joinWithOwnerOf(cap, index, true);
        }
    }

    /// One's hosts go to the other, or have another size.
    void joinPools(std::size_t index)
    {
        for (const ShareMoved *share : allOf<ShareMoved>(m_effects[index].facts)) {
            if (m_effects[index].isWritten() || share->hosts.isEmpty())
                continue;
            for (const std::size_t position : m_attribution.resizing(share->hosts))
                m_sets.join(m_homes[index], seedOf(position));
        }
        for (const HostsMoved *moved : allOf<HostsMoved>(m_effects[index].facts)) {
            for (const EntryPair *pool : {moved->pool.before, moved->pool.after}) {
                if (const auto other = m_byPair.find(pool); other != m_byPair.end())
                    m_sets.join(m_homes[index], m_homes[other->second]);
            }
            for (const std::size_t position : m_attribution.behind(*moved))
                m_sets.join(m_homes[index], seedOf(position));
        }
    }

    void joinGrants()
    {
        for (const Versions<const Grant *> &grant :
             grantChangesOf(m_impact.snapshot(Version::Before), m_impact.snapshot(Version::After))) {
            // Another last day alone changes no entry.
            if (grant.before && grant.after && grant.before->terms.amount == grant.after->terms.amount)
                continue;
            std::vector<std::size_t> homes;
            for (const Version version : bothVersions) {
                for (const GrantMark &mark :
                     grant[version] ? std::span(grant[version]->marks) : std::span<const GrantMark>()) {
                    if (const auto own = m_byPair.find(m_impact.pairOf(mark.entry)); own != m_byPair.end())
                        homes.push_back(m_homes[own->second]);
                }
            }
            for (const std::size_t home : homes)
                m_sets.join(homes.front(), home);
            if (!homes.empty())
                m_seeds[homes.front()].grants.push_back(grant);
        }
    }

    /// A row that cannot be read has no pair, although it is the same row to its author.
    void joinBrokenRows()
    {
        std::map<QString, std::size_t> broken;
        const auto titleOf = [&](const Effect &effect) {
            return m_impact.snapshotOf(*effect.pair).title(effect.pair->shown());
        };
        for (std::size_t index = 0; index < m_effects.size(); ++index) {
            if (m_effects[index].pair && m_effects[index].pair->shown().broken)
                broken.emplace(titleOf(m_effects[index]), index);
        }
        if (broken.empty())
            return;
        for (const auto &[pair, index] : m_byPair) {
            if (const auto row = pair->isInBoth() ? broken.end() : broken.find(titleOf(m_effects[index]));
                row != broken.end())
                m_sets.join(m_homes[index], m_homes[row->second]);
        }
    }

    /// An #if without its end takes in all entries that follow.
    void joinWithFaultyDirective()
    {
        const auto isFaultyLine = [](const Effect &effect) {
            return std::ranges::any_of(allOf<Unjudged>(effect.facts),
                                       [](const Unjudged *fact) { return fact->line && fact->line->breaksBlock; });
        };
        const auto isOfTimes = [](const MeaningChange &change) {
            return change.during
                   && (change.kind == MeaningChange::Kind::Added || change.kind == MeaningChange::Kind::Removed);
        };
        const auto faulty = std::ranges::find_if(m_effects, isFaultyLine);
        if (faulty == m_effects.end())
            return;
        for (const auto &[pair, index] : m_byPair) {
            if (pair->isInBoth() && !pair->changes.empty() && std::ranges::all_of(pair->changes, isOfTimes))
                m_sets.join(m_homes[index], m_homes[faulty - m_effects.begin()]);
        }
    }

    /// A change that no effect has claimed would be called "no effect", which needs a proof.
    void joinWithUnjudged()
    {
        std::set<std::size_t> claimed;
        std::vector<std::pair<const Unjudged *, std::size_t>> unjudged;
        for (std::size_t seed = 0; seed < m_seeds.size(); ++seed) {
            if (!m_seeds[seed].effects.empty())
                claimed.insert(m_sets.firstOf(seed));
            for (const Unjudged *fact : allOf<Unjudged>(m_seeds[seed].facts))
                unjudged.emplace_back(fact, seed);
        }
        for (std::size_t position = 0; position < m_outer.size(); ++position) {
            const auto mayFollow = [&](const Unjudged *fact) {
                return std::ranges::any_of(m_outer[position].amendments,
                                           [&](const Amendment &each) { return mayFollowFrom(*fact, each); });
            };
            if (claimed.contains(m_sets.firstOf(seedOf(position))))
                continue;
            const auto found = std::ranges::find_if(unjudged, mayFollow, [](const auto &each) { return each.first; });
            if (found != unjudged.end())
                m_sets.join(found->second, seedOf(position));
        }
    }

    /// The cap that comes or goes with an exclusion, and counts the same jobs of just that name.
    const Cap *substituteFor(const ExclusionChanged &exclusion) const
    {
        const auto isSubstitute = [&](const Cap *cap) {
            const auto fits = [&](Domain kind) {
                if (kind == exclusion.kind)
                    return cap->jobs[kind] && cap->jobs[kind]->text == exclusion.name;
                return haveSameMembers(cap->jobs[kind], exclusion.cap->jobs[kind]);
            };
            return cap->resource == exclusion.cap->resource && cap->during == exclusion.cap->during
                   && std::ranges::all_of(consumerKinds, fits);
        };
        for (const Effect &effect : m_effects) {
            const auto &caps = effect.caps[exclusion.isExcluded ? Version::After : Version::Before];
            if (const auto found = std::ranges::find_if(caps, isSubstitute); found != caps.end())
                return *found;
        }
        return nullptr;
    }

    void addExclusions(std::size_t index)
    {
        if (m_effects[index].verdict() == Verdict::None)
            return;
        for (ExclusionChanged &exclusion : exclusionsOf(m_effects[index])) {
            exclusion.substitute = substituteFor(exclusion);
            joinWithOwnerOf(exclusion.substitute, index, true);
            give(m_homes[index], index, exclusion);
        }
    }

    std::vector<Cause> joinedSeeds()
    {
        std::map<std::size_t, Cause> joined;
        for (std::size_t seed = 0; seed < m_seeds.size(); ++seed) {
            Cause &part = m_seeds[seed];
            Cause &cause = joined[m_sets.firstOf(seed)];
            std::ranges::move(part.entries, std::back_inserter(cause.entries));
            std::ranges::move(part.amendments, std::back_inserter(cause.amendments));
            std::ranges::move(part.effects, std::back_inserter(cause.effects));
            std::ranges::move(part.grants, std::back_inserter(cause.grants));
            std::ranges::move(part.facts, std::back_inserter(cause.facts));
        }
        std::vector<Cause> causes;
        for (Cause &cause : joined | std::views::values) {
            if (cause.effects.empty() && cause.amendments.empty())
                continue;
            sortDistinct(cause.entries);
            sortDistinct(cause.effects);
            cause.facts = distilled(cause, m_impact.snapshot(Version::After));
            causes.push_back(std::move(cause));
        }
        std::ranges::stable_sort(causes, {}, [this](const Cause &cause) {
            return cause.effects.empty() ? m_effects.size() : cause.effects.front();
        });
        return causes;
    }

    const Impact &m_impact;
    const std::vector<Effect> &m_effects;
    Ceilings &m_ceilings;
    std::vector<OuterChange> m_outer;
    Attribution m_attribution;
    /// Those of the effects, and then those of the outer changes.
    std::vector<Cause> m_seeds;
    /// These two go by the effects' indices.
    std::vector<std::size_t> m_homes;
    /// Its own entry, queue or row is written otherwise.
    std::vector<bool> m_isRewritten;
    std::unordered_map<const EntryPair *, std::size_t> m_byPair;
    std::unordered_map<const Cap *, std::size_t> m_byCap;
    DisjointSets m_sets;
};

} // namespace

std::vector<Cause> causesOf(const Impact &impact, const std::vector<Effect> &effects, Ceilings &ceilings)
{
    return CauseFinder(impact, effects, ceilings).find();
}

} // namespace lsb
