#include "model/ask/moves.h"
#include "model/base/codec.h"
#include "model/base/distinct.h"
#include "model/base/tr.h"
#include "model/words/capwords.h"

namespace lsb {

// A new cap is tighter where the old ceiling of one of its counters lies above its amount, and an old cap is looser
// where the new ceiling does. If neither is so for any cap, each version allows all that the other does.

namespace {

/// Those of the caps that may not hold.
void addDoubtful(std::vector<const Cap *> &doubtful, const std::vector<const Cap *> &caps)
{
    std::ranges::copy_if(caps, std::back_inserter(doubtful),
                         [](const Cap *cap) { return cap->trust != Cap::Trust::Certain; });
}

/// The old and the new version as they are written, and then as they are proved.
std::vector<View> viewsOf(const Impact &impact)
{
    const LimitModel *before = &impact.limits(0);
    const LimitModel *after = &impact.limits(1);
    return {{before, Reading::Written}, {after, Reading::Written}, {before, Reading::Proved}, {after, Reading::Proved}};
}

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

/// What the tiles of one row have in common.
struct RowGist {
    double before;
    double after;
    bool isWritten;
    bool isCertain;
    OwnerKey toldUnder;
    WeekSet minutes;
    /// Of all kinds but the first.
    std::vector<Classes> classes;

    auto operator<=>(const RowGist &) const = default;
};

class Judge
{
public:
    Judge(const Impact &impact, const Impact::Options &options)
        : m_impact(impact), m_options(options), m_words(impact.limits(1).names()), m_owners(changedCapsOf(impact)),
          m_thisSeason(viewsOf(impact), impact.week(), options.budget),
          m_otherSeason(viewsOf(impact), impact.week().inOtherSeason(), options.budget)
    {
        for (const CapOwner &owner : m_owners | std::views::values)
            m_isAllRead &= owner.pair || !owner.isPartlyUnread;
        for (const int side : {0, 1}) {
            m_isAllRead &= impact.snapshot(side).tree.unreadLines.empty();
            for (const Rivalry &rivalry : impact.limits(side).rivalries()) {
                if (m_owners.contains({impact.pairOf(rivalry.limit), Domain::None, {}}))
                    m_rivals[{rivalry.subject, rivalry.other->origin.key}].push_back(&rivalry);
            }
        }
    }

    std::vector<Effect> judge()
    {
        int done = 0;
        for (const auto &[key, owner] : m_owners) {
            if (m_options.progress)
                m_options.progress(done++, int(m_owners.size()));
            if (isWanted(owner))
                examine(key, owner);
        }
        std::vector<Effect> effects;
        for (const auto &[key, owner] : m_owners) {
            Evidence &evidence = m_evidence[key];
            const bool isToldElsewhere = (evidence.hasRival || evidence.hasUnsizedHosts) && evidence.moves.empty();
            if (!isWanted(owner) || (isToldElsewhere && !evidence.isCutShort))
                continue;
            Effect &effect = effects.emplace_back(blankOf(key, owner));
            if (m_options.budget.isStopped())
                effect.verdict = Effect::Verdict::Unknown;
            else
                conclude(effect, owner, std::move(evidence), m_words);
        }
        return effects;
    }

private:
    bool isWanted(const CapOwner &owner) const
    {
        return m_options.only == 0 || !owner.pair
               || std::ranges::count(owner.pair->entries[1], m_options.only, &Entry::id) > 0;
    }

    auto isCapOf(const OwnerKey &key) const
    {
        return [this, key](const Cap *cap) { return ownerKeyOf(m_impact, *cap) == key; };
    }

    void examine(const OwnerKey &key, const CapOwner &owner)
    {
        std::set<std::string_view> unread;
        for (const Cap *cap : owner.changed | std::views::join) {
            if (cap->type == Cap::Type::Unread)
                unread.insert(cap->resource);
        }
        const auto examineIn = [&](Ceilings &ceilings) {
            bool dependsOnZone = false;
            Tables tables;
            for (const int side : {1, 0}) {
                for (const Cap *cap : owner.changed[side]) {
                    const bool isUnread = cap->type == Cap::Type::Unread || unread.contains(cap->resource);
                    if (cap->trust != Cap::Trust::Replaced && !isUnread && !m_options.budget.isStopped())
                        dependsOnZone |= examine(key, *cap, side,
                                                 tables.of(ceilings, questionFor(key, *cap, side, ceilings.week())));
                }
            }
            return dependsOnZone;
        };
        if (!examineIn(m_thisSeason) || !m_evidence[key].moves.empty())
            return;
        examineIn(m_otherSeason);
        m_evidence[key].isOfOtherSeason = !m_evidence[key].moves.empty();
    }

    /// Those whose ceilings can be compared.
    JobSet jobsOf(const OwnerKey &key, const Cap &cap)
    {
        JobSet jobs = cap.jobs;
        const NameSet *&hosts = jobs[Domain::Host];
        if (cap.type == Cap::Type::HostSize && hosts->listed.intersects(m_impact.hostsOfUnknownSize())) {
            hosts = m_impact.limits(1).names().kept(hosts->without(NameSet::of(m_impact.hostsOfUnknownSize())));
            m_evidence[key].hasUnsizedHosts = true;
        }
        return jobs;
    }

    CeilingQuestion questionFor(const OwnerKey &key, const Cap &cap, int side, const ClusterWeek &week)
    {
        CeilingQuestion question{
            .jobs = jobsOf(key, cap), .each = cap.each, .resource = cap.resource, .within = week.minutesOf(cap.during)};
        // Nothing for all together is nothing for each, and those who had nothing anyway are not hit.
        // A limit that rises from nothing is told by its own counter, so that its new amount shows.
        const bool stopsEach = cap.amount == 0 && (side == 1 || cap.type != Cap::Type::Limit);
        for (const Domain kind : consumerKinds)
            question.each |= cap.jobs[kind] && (stopsEach || cap.jobs[kind]->isOne()) ? bitOf(kind) : 0;
        const auto isOwn = [isOwn = isCapOf(key)](const Cap &other) { return isOwn(&other); };
        question.isAnonymous = std::not_fn(isOwn);
        // If the entry holds in neither version, its change does nothing.
        if (cap.trust != Cap::Trust::Certain || (week.isZoneGuessed() && cap.during.isZoned()))
            question.isTrusted = isOwn;
        return question;
    }

    /// Returns whether the answer depends on the zone.
    bool examine(const OwnerKey &key, const Cap &cap, int side, const CeilingTable &table)
    {
        const auto rivals = cap.slotCap ? m_rivals.find({cap.subject, cap.slotCap->origin.key}) : m_rivals.end();
        m_evidence[key].hasRival |= rivals != m_rivals.end();

        // Tiles that differ only in their caps, or in what is not told, are one to the reader.
        std::map<RowGist, std::vector<const CeilingTable::Tile *>> alike;
        for (const CeilingTable::Tile &tile : table.tiles()) {
            const std::vector<Sum> &sums = *tile.sums;
            const bool isWritten = sums[1 - side].amount > cap.amount;
            if (std::ranges::any_of(sums, &Sum::isBound)) {
                noteCutShort(key, cap, rivals == m_rivals.end() ? std::nullopt : rivalAt(rivals->second, table, tile));
                continue;
            }
            if (!isWritten && sums[3 - side].amount <= cap.amount) {
                noteCover(key, sums, cap.resource);
                continue;
            }
            const bool isCertain = m_isAllRead && cap.trust == Cap::Trust::Certain && sums[0].amount == sums[2].amount
                                   && sums[1].amount == sums[3].amount;
            const OwnerKey teller = rivals == m_rivals.end() ? key : rivalAt(rivals->second, table, tile).value_or(key);
            std::vector<Classes> rest;
            for (const Classes *classes : tile.classes | std::views::filter(std::identity()) | std::views::drop(1))
                rest.push_back(*classes);
            alike[{sums[isWritten ? 0 : 2].amount, sums[isWritten ? 1 : 3].amount, isWritten, isCertain, teller,
                   *tile.minutes, rest}]
                .push_back(&tile);
        }
        for (const auto &[gist, tiles] : alike) {
            const auto &[old, fresh, isWritten, isCertain, teller, minutes, rest] = gist;
            Move move{{std::string(cap.resource), old, fresh, {}, minutes, isCertain}, side == 1, isWritten};
            describe(move, table, tiles, teller);
            if (teller != key)
                m_evidence[teller].movedCaps.push_back(&cap);
            add(m_evidence[teller].moves, std::move(move));
        }
        return table.dependsOnZone() || cap.during.isZoned();
    }

    /// A limit that replaces the cap may move it, which the gate must ask about.
    void noteCutShort(const OwnerKey &key, const Cap &cap, const std::optional<OwnerKey> &rival)
    {
        Evidence &evidence = m_evidence[rival.value_or(key)];
        evidence.isCutShort = true;
        if (rival && *rival != key)
            evidence.movedCaps.push_back(&cap);
    }

    /// The caps of the new version explain more than those of the old, unless they are the owner's own.
    void noteCover(const OwnerKey &key, const std::vector<Sum> &sums, std::string_view resource)
    {
        const bool isOld = std::ranges::all_of(sums[1].by, isCapOf(key));
        const Sum &sum = sums[isOld ? 0 : 1];
        Evidence &found = m_evidence[key];
        if (found.cover && (found.coverResource != resource || found.cover->amount >= sum.amount))
            return;
        found.cover = sum;
        found.coverResource = resource;
        found.coverSource = Evidence::CoverSource::New;
        if (isOld)
            found.coverSource =
                std::ranges::all_of(sum.by, isCapOf(key)) ? Evidence::CoverSource::Own : Evidence::CoverSource::Old;
    }

    /// The changed limit that makes a cap of another file hold, or no longer hold, for these names.
    std::optional<OwnerKey> rivalAt(const std::vector<const Rivalry *> &rivals, const CeilingTable &table,
                                    const CeilingTable::Tile &tile) const
    {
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
        return found ? std::optional(OwnerKey{m_impact.pairOf(found->limit), Domain::None, {}}) : std::nullopt;
    }

    /// The tiles differ only in the first kind that they have classes of.
    void describe(Move &move, const CeilingTable &table, const std::vector<const CeilingTable::Tile *> &tiles,
                  const OwnerKey &teller)
    {
        CeilingTable::Tile joined = *tiles.front();
        const auto first = std::ranges::find_if(consumerKinds, [&](Domain kind) { return joined.classes[kind]; });
        Classes classes;
        std::vector<const Cap *> holding;
        for (const CeilingTable::Tile *tile : tiles) {
            if (first != consumerKinds.end())
                std::ranges::copy(*tile->classes[*first], std::back_inserter(classes));
            std::ranges::copy((*tile->sums)[1].by, std::back_inserter(holding));
            for (const Sum &sum : move.amount.isCertain ? std::span<const Sum>() : *tile->sums)
                addDoubtful(move.doubtful, sum.by);
        }
        sortDistinct(classes);
        if (first != consumerKinds.end())
            joined.classes[*first] = &classes;
        move.amount.counters = table.countersOf(joined);
        const JobWords::Wordings who = m_words.describe(move.amount.counters, table.question().jobs);
        move.amount.who = who.line;
        move.whoInFull = who.details;

        if (std::ranges::all_of(holding, isCapOf(teller)))
            return;
        // A cap may stand in for others of its amount, which hold for the rest of these names.
        const auto isNamed = [&](Domain kind) {
            if ((table.question().each & bitOf(kind)) == 0)
                return true;
            Names rest = table.namesOf(joined, kind);
            for (const Cap *cap : holding)
                rest = cap->jobs[kind] ? rest - cap->jobs[kind]->listed : Names();
            return rest.isEmpty();
        };
        move.heldBy = std::ranges::all_of(consumerKinds, isNamed) ? sourcesText(holding) : Tr::tr("other limits");
    }

    static void add(std::vector<Move> &moves, Move move)
    {
        const auto gistOf = [](const Move &each) {
            return std::tie(each.amount.resource, each.amount.before, each.amount.after, each.amount.counters,
                            each.isWritten);
        };
        const auto same = std::ranges::find(moves, gistOf(move), gistOf);
        if (same == moves.end())
            return moves.push_back(std::move(move));
        same->amount.during = same->amount.during | move.amount.during;
        same->amount.isCertain &= move.amount.isCertain;
        addDoubtful(same->doubtful, move.doubtful);
    }

    Effect blankOf(const OwnerKey &key, const CapOwner &owner) const
    {
        if (owner.pair)
            return m_impact.blankEffectOf(*owner.pair);
        const auto &[pair, kind, name] = key;
        const Cap &cap = *owner.changed[int(!owner.changed[1].empty())].front();
        const QString section = QStringList{"Limit", "User", "Queue", "Host"}.at(int(kind));
        Effect effect{.section = section,
                      .name = toText(name),
                      .title = cap.limit ? titleOf(cap) : toText(name),
                      .path = pathOf(cap),
                      .line = lineOf(cap)};
        if (effect.line > 0)
            effect.title += " (" + locationOf(cap).section(':', 0, 0) + ')';
        return effect;
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    JobWords m_words;
    std::map<OwnerKey, CapOwner> m_owners;
    Ceilings m_thisSeason;
    Ceilings m_otherSeason;
    std::map<OwnerKey, Evidence> m_evidence;
    /// The changed limits that share their counters with a cap of another file, by its subject and key.
    std::map<std::pair<std::string_view, std::string_view>, std::vector<const Rivalry *>> m_rivals;
    bool m_isAllRead = true;
};

} // namespace

std::vector<Effect> capEffectsOf(const Impact &impact, const Impact::Options &options)
{
    return Judge(impact, options).judge();
}

} // namespace lsb
