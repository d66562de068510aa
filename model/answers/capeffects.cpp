#include "model/answers/changedcaps.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"
#include "model/wording/jobwords.h"

namespace lsb {

// A new cap is tighter where the old ceiling of one of its counters lies above its amount, and an old cap is looser
// where the new ceiling does. If neither is so for any cap, each version allows all that the other does.

namespace {

using Verdict = Effect::Verdict;

/// Some counters of a changed cap whose ceiling in the other version is above its amount, or may be.
struct Move {
    Effect::Amount amount;
    bool isTighter;
    /// It is so as the files read, and not only for want of a proof.
    bool isWritten;
    /// The users, unless they are open.
    Names people;
};

/// What is found out about one owner.
struct Case {
    std::vector<Move> moves = {};
    /// The highest ceiling that keeps a changed cap from mattering, and the caps that make it.
    std::optional<Sum> cover = {};
    std::string_view coverResource = {};
    std::vector<const Cap *> movedCaps;
    /// Other caps had some of the jobs of a new cap at its amount or below.
    bool wasHeldInPart = false;
    /// A changed limit accounts for its changed caps.
    bool hasRival = false;
};

QString sentenceOf(const Effect::Amount &amount, bool withWho = true)
{
    const QString change = changeText(amount.resource, amount.before, amount.after) + ", " + whenText(amount.during);
    return (withWho ? amount.who + ": " : QString()) + change
           + (amount.isCertain ? QString() : " (" + Tr::tr("uncertain") + ')');
}

class Judge
{
public:
    Judge(const Impact &impact, const Impact::Options &options)
        : m_impact(impact), m_options(options), m_words(impact.limits(1).names()), m_owners(changedCapsOf(impact))
    {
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
            Case &found = m_cases[key];
            if (isWanted(owner) && (!found.hasRival || !found.moves.empty()))
                effects.push_back(effectOf(key, owner, found));
        }
        return effects;
    }

private:
    bool isWanted(const CapOwner &owner) const
    {
        return m_options.only == 0 || !owner.pair
               || std::ranges::count(owner.pair->entries[1], m_options.only, &Entry::id) > 0;
    }

    void examine(const OwnerKey &key, const CapOwner &owner)
    {
        std::set<std::string_view> unread;
        for (const Cap *cap : owner.changed | std::views::join) {
            if (cap->type == Cap::Type::Unread)
                unread.insert(cap->resource);
        }
        const auto examineIn = [&](const ClusterWeek &week) {
            bool dependsOnZone = false;
            for (const int side : {1, 0}) {
                for (const Cap *cap : owner.changed[side]) {
                    const bool isUnread = cap->type == Cap::Type::Unread || unread.contains(cap->resource);
                    if (cap->trust != Cap::Trust::Replaced && !isUnread && !m_options.stop.stop_requested())
                        dependsOnZone |= examine(key, *cap, side, week);
                }
            }
            return dependsOnZone;
        };
        // Windows with a zone move against the others when the clocks change.
        const ClusterWeek &week = m_impact.week();
        if (examineIn(week) && m_cases[key].moves.empty())
            examineIn({week.firstDate().addMonths(6), week.zone(), Qt::Sunday, week.isZoneGuessed()});
    }

    CeilingQuestion questionFor(const OwnerKey &key, const Cap &cap, const ClusterWeek &week) const
    {
        CeilingQuestion question{.jobs = cap.jobs,
                                 .each = cap.each,
                                 .resource = cap.resource,
                                 .within = week.minutesOf(cap.during),
                                 .stop = m_options.stop};
        // Nothing for all together is nothing for each, and those who had nothing anyway are not hit.
        for (const Domain kind : consumerKinds)
            question.each |= cap.jobs[kind] && (cap.amount == 0 || cap.jobs[kind]->isOne()) ? bitOf(kind) : 0;
        const auto isOwn = [this, key](const Cap &other) { return ownerKeyOf(m_impact, other) == key; };
        question.isAnonymous = std::not_fn(isOwn);
        // If the entry holds in neither version, its change does nothing.
        if (cap.trust != Cap::Trust::Certain || (week.isZoneGuessed() && cap.during.isZoned()))
            question.isTrusted = isOwn;
        return question;
    }

    /// Returns whether the answer depends on the zone.
    bool examine(const OwnerKey &key, const Cap &cap, int side, const ClusterWeek &week)
    {
        const LimitModel *before = &m_impact.limits(0);
        const LimitModel *after = &m_impact.limits(1);
        const CeilingTable table({{before, Reading::Written},
                                  {after, Reading::Written},
                                  {before, Reading::Proved},
                                  {after, Reading::Proved}},
                                 questionFor(key, cap, week), week);
        const auto rivals = cap.slotCap ? m_rivals.find({cap.subject, cap.slotCap->origin.key}) : m_rivals.end();
        m_cases[key].hasRival |= rivals != m_rivals.end();

        // Tiles that differ only in their caps, or in what is not told, are one to the reader.
        std::map<std::tuple<double, double, bool, bool, OwnerKey, WeekSet, std::vector<Classes>>,
                 std::vector<const CeilingTable::Tile *>>
            alike;
        for (const CeilingTable::Tile &tile : table.tiles()) {
            const std::vector<Sum> &sums = *tile.sums;
            const bool isWritten = sums[1 - side].amount > cap.amount;
            if (!isWritten && sums[3 - side].amount <= cap.amount) {
                const auto isOwn = [&](const Cap *other) { return ownerKeyOf(m_impact, *other) == key; };
                m_cases[key].wasHeldInPart |=
                    side == 1 && sums[0].amount > 0 && std::ranges::none_of(sums[0].by, isOwn);
                noteCover(m_cases[key], sums[1 - side], cap.resource);
                continue;
            }
            const bool isCertain = m_isAllRead && cap.trust == Cap::Trust::Certain && sums[0].amount == sums[2].amount
                                   && sums[1].amount == sums[3].amount && std::ranges::all_of(sums, &Sum::isComplete);
            const OwnerKey teller = rivals == m_rivals.end() ? key : rivalAt(rivals->second, table, tile).value_or(key);
            std::vector<Classes> rest;
            for (const Classes *classes :
                 std::span(tile.classes).first(timeAxis) | std::views::filter(std::identity()) | std::views::drop(1))
                rest.push_back(*classes);
            alike[{sums[isWritten ? 0 : 2].amount, sums[isWritten ? 1 : 3].amount, isWritten, isCertain, teller,
                   table.minutesOf(tile), rest}]
                .push_back(&tile);
        }
        for (const auto &[gist, tiles] : alike) {
            const auto &[old, fresh, isWritten, isCertain, teller, minutes, rest] = gist;
            Move move{{std::string(cap.resource), old, fresh, {}, minutes, isCertain}, side == 1, isWritten, {}};
            describe(move, table, tiles, teller);
            if (teller != key)
                m_cases[teller].movedCaps.push_back(&cap);
            add(m_cases[teller].moves, std::move(move));
        }
        return table.dependsOnZone() || cap.during.isZoned();
    }

    static void noteCover(Case &found, const Sum &sum, std::string_view resource)
    {
        if (found.cover && (found.coverResource != resource || found.cover->amount >= sum.amount))
            return;
        found.cover = sum;
        found.coverResource = resource;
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

    /// The tiles differ only along their first axis.
    void describe(Move &move, const CeilingTable &table, const std::vector<const CeilingTable::Tile *> &tiles,
                  const OwnerKey &teller)
    {
        CeilingTable::Tile joined = *tiles.front();
        const auto axis = std::ranges::find_if(joined.classes, std::identity()) - joined.classes.begin();
        Classes classes;
        std::vector<const Cap *> holding;
        for (const CeilingTable::Tile *tile : tiles) {
            std::ranges::copy(*tile->classes[axis], std::back_inserter(classes));
            std::ranges::copy((*tile->sums)[1].by, std::back_inserter(holding));
        }
        std::ranges::sort(classes);
        classes.erase(std::ranges::unique(classes).begin(), classes.end());
        joined.classes[axis] = &classes;
        move.amount.who = m_words.describe(table, joined);
        move.people = table.namesOf(joined, Domain::User);

        const auto isOwn = [&](const Cap *cap) { return ownerKeyOf(m_impact, *cap) == teller; };
        if (holding.empty() || std::ranges::all_of(holding, isOwn))
            return;
        // A cap may stand in for others of its amount, which hold for the rest of these names.
        const auto isNamed = [&](Domain kind) {
            Names rest = table.namesOf(joined, kind);
            for (const Cap *cap : holding)
                rest = cap->jobs[kind] ? rest - cap->jobs[kind]->listed : Names();
            return rest.isEmpty() || (table.question().each & bitOf(kind)) == 0;
        };
        move.amount.heldBy =
            std::ranges::all_of(consumerKinds, isNamed) ? sourcesText(holding) : Tr::tr("other limits");
    }

    static void add(std::vector<Move> &moves, Move move)
    {
        const auto gistOf = [](const Move &each) {
            return std::tie(each.amount.resource, each.amount.before, each.amount.after, each.amount.who,
                            each.isWritten);
        };
        const auto same = std::ranges::find(moves, gistOf(move), gistOf);
        if (same == moves.end())
            return moves.push_back(std::move(move));
        same->amount.during = same->amount.during | move.amount.during;
        same->amount.isCertain &= move.amount.isCertain;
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

    Effect effectOf(const OwnerKey &key, const CapOwner &owner, Case &found)
    {
        Effect effect = blankOf(key, owner);
        effect.movedCaps = found.movedCaps.empty() ? QString() : sourcesText(found.movedCaps);
        for (const bool isTighter : {true, false}) {
            const auto isWritten = [isTighter](const Move &move) {
                return move.isTighter == isTighter && move.isWritten;
            };
            if (owner.isPartlyUnread || std::ranges::any_of(found.moves, isWritten))
                std::erase_if(found.moves,
                              [isTighter](const Move &move) { return move.isTighter == isTighter && !move.isWritten; });
        }
        if (m_options.stop.stop_requested()) {
            effect.verdict = Verdict::Unknown;
            return effect;
        }
        if (found.moves.empty()) {
            explainStillness(effect, owner, found);
            return effect;
        }
        const auto weightOf = [](const Move &move) {
            const auto [low, high] = std::minmax(move.amount.before, move.amount.after);
            return std::tuple(!move.isTighter, move.people.isFinite() ? -std::ssize(move.people.ids()) : -largestNumber,
                              low / high);
        };
        std::ranges::stable_sort(found.moves, {}, weightOf);
        const bool isTighter = found.moves.front().isTighter;
        effect.verdict = isTighter ? Verdict::Tighter : Verdict::Looser;
        if (isTighter != found.moves.back().isTighter)
            effect.verdict = Verdict::Mixed;
        tell(effect, found.moves);
        effect.summary.prepend(sharersText(owner));
        // Else those whom it does not tighten would seem to be exempt.
        if (effect.verdict == Verdict::Tighter && found.wasHeldInPart)
            effect.summary += ' ' + Tr::tr("For the rest, other limits were as tight already.");
        return effect;
    }

    /// A shared counter's ceiling moves when others come to share it, which its amounts alone do not say.
    QString sharersText(const CapOwner &owner)
    {
        if (owner.changed[0].empty() || owner.changed[1].empty())
            return {};
        const Cap &before = *owner.changed[0].front();
        const Cap &after = *owner.changed[1].front();
        QString text;
        for (const Domain kind : consumerKinds) {
            const bool isShared = before.amount > 0 && before.jobs[kind] && after.jobs[kind] && !before.countsEach(kind)
                                  && !after.countsEach(kind);
            if (isShared && before.jobs[kind]->listed != after.jobs[kind]->listed)
                text += domainLabel(kind) + ": "
                        + m_words.describeChange(kind, before.jobs[kind]->listed, after.jobs[kind]->listed) + ". ";
        }
        return text;
    }

    void tell(Effect &effect, const std::vector<Move> &moves)
    {
        std::vector<const Names *> sets;
        for (const Move &move : moves) {
            const QString held =
                move.amount.heldBy.isEmpty() ? QString() : ' ' + Tr::tr("Then held by %1.").arg(move.amount.heldBy);
            effect.amounts.push_back(move.amount);
            effect.details << sentenceOf(move.amount) + '.' + held;
            sets.push_back(&move.people);
        }
        // The line has the main move and one more: that in the other direction, or else that of the same jobs.
        const Move &main = moves.front();
        auto second = std::ranges::find(moves, !main.isTighter, &Move::isTighter);
        if (second == moves.end())
            second = std::ranges::find(moves.begin() + 1, moves.end(), main.amount.who,
                                       [](const Move &move) { return move.amount.who; });
        QString text = sentenceOf(main.amount);
        if (second != moves.end())
            text += "; " + sentenceOf(second->amount, second->amount.who != main.amount.who);
        QStringList sentences{text + '.'};
        if (!main.isTighter && !main.amount.heldBy.isEmpty())
            sentences << Tr::tr("Then held by %1.").arg(main.amount.heldBy);
        if (const int more = int(moves.size()) - 1 - int(second != moves.end()); more > 0)
            sentences << Tr::tr("And %n more case(s).", nullptr, more);
        if (const Names people = Names::unionOf(sets); !people.isOpen() && people.ids().size() > 1) {
            sentences << Tr::tr("%n people.", nullptr, int(people.ids().size()));
            constexpr int mostNamed = 200;
            effect.details << Tr::tr("People: %1").arg(listText(m_words.spellOut(Domain::User, people), mostNamed));
        }
        effect.summary = sentences.join(' ');
    }

    static void explainStillness(Effect &effect, const CapOwner &owner, const Case &found)
    {
        const std::span<const MeaningChange> changes =
            owner.pair ? owner.pair->changes : std::span<const MeaningChange>();
        const auto isRename = [](const MeaningChange &change) { return change.kind == MeaningChange::Kind::Renamed; };
        const auto other =
            std::ranges::find(changes, findKey(SectionKind::Limit, Key::Ineligible)->name(), &MeaningChange::key);
        const bool hasCaps = !owner.changed[0].empty() || !owner.changed[1].empty();
        const auto isLacking = [](const Cap *cap) { return cap->type == Cap::Type::Absence; };
        if (!hasCaps && std::ranges::all_of(changes, isRename)) {
            effect.summary = Tr::tr("No effect: only its name changes.");
        } else if (owner.isPartlyUnread) {
            effect.verdict = Verdict::Unknown;
            effect.summary = Tr::tr("Cannot tell: some of its lines were not understood.");
        } else if (other != changes.end()) {
            effect.verdict = Verdict::Changed;
            effect.summary = other->text();
        } else if (!hasCaps) {
            effect.summary = Tr::tr("No effect: no amount that is in force changes.");
        } else if (std::ranges::all_of(owner.changed | std::views::join,
                                       [](const Cap *cap) { return cap->trust == Cap::Trust::Replaced; })) {
            effect.summary = Tr::tr("No effect: it holds in place of the cap that has changed.");
        } else if (!found.cover || std::ranges::all_of(found.cover->by, isLacking)) {
            effect.summary = Tr::tr("No effect: it holds for no job that can run.");
        } else {
            effect.summary =
                Tr::tr("No effect: its jobs can reach only %1, because of %2.")
                    .arg(amountText(found.coverResource, found.cover->amount), sourcesText(found.cover->by));
        }
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    JobWords m_words;
    std::map<OwnerKey, CapOwner> m_owners;
    std::map<OwnerKey, Case> m_cases;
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
