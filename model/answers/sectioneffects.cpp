#include "model/answers/impact.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/pools/allocation.h"
#include "model/pools/poolhosts.h"
#include "model/queries/words/sentence.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/wording/capwords.h"
#include "model/wording/jobwords.h"

namespace lsb {

// The effects of the sections that are no caps: pools, reservation rights, reservation usage and power policies.

namespace {

using Verdict = Effect::Verdict;

QString arrow(const QString &before, const QString &after)
{
    return before + QStringLiteral(" → ") + after;
}

/// Added or removed.
bool isWhole(const EntryPair &pair)
{
    return pair.entries[0].empty() || pair.entries[1].empty();
}

bool isList(const Value &value)
{
    return value.spec && value.spec->kind == ValueKind::Names && hasGroups(value.spec->domain) && value.isValid();
}

/// The key's list of users or hosts in one version, if it has the same all week. Else null.
const Value *onlyListOf(const EntryPair &pair, int side, const KeySpec *key)
{
    if (!key || pair.entries[side].size() != 1)
        return nullptr;
    const std::vector<const Value *> lists = pair.entries[side].front()->valuesOf(key);
    return lists.size() == 1 && isList(*lists.front()) && lists.front()->inForce.isAlways() ? lists.front() : nullptr;
}

/// Whether two pools are of one licence. Nothing tells what their order does.
bool sharesLicence(const Snapshot &snapshot)
{
    std::map<std::string_view, const Entry *> owners;
    for (const Entry &pool : snapshot.liveEntries(SectionKind::Pool)) {
        for (const Value &type : pool.valuesOf(Key::Type)) {
            const std::string_view licence = parsePoolType(type.text).value_or(PoolType()).resource;
            if (!licence.empty() && owners.try_emplace(licence, &pool).first->second != &pool)
                return true;
        }
    }
    return false;
}

/// A pool in one version, as far as it is the same all week.
struct PoolState {
    PoolType type;
    std::optional<qint64> size;
    bool isCertain = true;
    Names hosts;
    bool hasOpenSelection = false;
    /// By the class: what it comes to if that is known, and as it is written.
    std::map<std::string, std::pair<std::optional<qint64>, QString>> shares;
};

class SectionJudge
{
public:
    SectionJudge(const Impact &impact, const Impact::Options &options)
        : m_impact(impact), m_options(options), m_names(impact.limits(1).names()), m_words(m_names)
    {
    }

    std::vector<Effect> judge()
    {
        const MeaningDiff &diff = m_impact.diff();
        const auto order = std::ranges::find(diff.others, MeaningChange::Kind::PoolOrder, &MeaningChange::kind);
        const auto isChangedPool = [](const EntryPair &pair) {
            return !pair.changes.empty() && pair.shown().kind == SectionKind::Pool;
        };
        m_countsPools =
            order != diff.others.end() || clustersDiffer() || std::ranges::any_of(diff.pairs, isChangedPool);
        for (const int side : {0, 1})
            m_sizes[side] = m_countsPools ? countPools(m_impact.snapshot(side), m_options.hosts) : m_sizes[side];

        std::vector<Effect> effects;
        for (const EntryPair &pair : diff.pairs) {
            if (std::optional<Effect> effect = pair.shown().kind == SectionKind::Limit ? std::nullopt : effectOf(pair))
                effects.push_back(std::move(*effect));
        }
        if (order != diff.others.end() && !m_movesHosts) {
            const bool isProved = !m_sizes[1].empty() && m_areSizesCertain && !sharesLicence(m_impact.snapshot(1));
            effects.push_back(
                {.verdict = isProved ? Verdict::None : Verdict::Changed,
                 .section = order->section,
                 .title = Tr::tr("Order of pools"),
                 .summary = isProved ? Tr::tr("No effect: each pool keeps its hosts.") : order->text() + '.',
                 .changes = {order->text()}});
        }
        return effects;
    }

private:
    bool clustersDiffer() const { return m_impact.snapshot(0).cluster->digest != m_impact.snapshot(1).cluster->digest; }

    std::optional<Effect> effectOf(const EntryPair &pair)
    {
        const bool isPool = pair.shown().kind == SectionKind::Pool;
        if (pair.changes.empty() && !clustersDiffer() && !(isPool && m_countsPools))
            return std::nullopt;
        Effect effect = m_impact.blankEffectOf(pair);
        QStringList sentences = isPool ? compareShares(pair, effect) : QStringList();
        const bool isCounted = !sentences.isEmpty();
        bool isUnread = pair.shown().kind == SectionKind::Unknown;
        bool isRespelt = false;
        for (const MeaningChange &change : pair.changes) {
            const KeySpec *key = findKey(pair.shown().kind, change.key.toStdString());
            isUnread |= change.kind == MeaningChange::Kind::Value && !key;
            if (isWhole(pair) && change.kind <= MeaningChange::Kind::Removed) {
                sentences.prepend(sentenceOf(pair, change, key));
                continue;
            }
            const bool isTold = isCounted
                                && (change.kind != MeaningChange::Kind::Value
                                    || (key && key->key == Key::Distribution && change.when.isEmpty()));
            if (onlyListOf(pair, 0, key) && onlyListOf(pair, 1, key))
                isRespelt = true;
            else if (!isTold && change.kind != MeaningChange::Kind::Renamed && (!key || key->kind != ValueKind::Prose))
                sentences << sentenceOf(pair, change, key);
        }
        if (clustersDiffer() || isRespelt)
            sentences << compareMembers(pair) << compareUnits(pair);
        // Its hosts can move although its list, which would have told that, holds the same.
        if (sentences.isEmpty())
            sentences = effect.details;
        if (sentences.isEmpty() && pair.changes.empty())
            return std::nullopt;
        effect.verdict = isUnread && !isCounted ? Verdict::Unknown : Verdict::Changed;
        effect.summary = sentences.join(' ');
        if (sentences.isEmpty()) {
            effect.verdict = Verdict::None;
            effect.summary = isRespelt ? Tr::tr("No effect: its lists hold the same as before.")
                                       : Tr::tr("No effect: only its name or its description changes.");
        }
        return effect;
    }

    QString sentenceOf(const EntryPair &pair, const MeaningChange &change, const KeySpec *key) const
    {
        if (isWhole(pair) && pair.shown().kind != SectionKind::Unknown && change.kind <= MeaningChange::Kind::Removed) {
            const QString said = describeEntry(m_impact.snapshot(int(pair.entries[0].empty())), pair.shown()).join(' ');
            return (pair.entries[0].empty() ? Tr::tr("New: %1") : Tr::tr("No longer: %1")).arg(said);
        }
        if (!key || !key->untranslatedLabel)
            return change.text().section(": ", 1) + '.';
        const auto shown = [key](const std::optional<QString> &value) {
            const QString text = value.value_or(key->defaultText());
            const auto minutes = key->kind == ValueKind::Minutes ? wholeNumber(text.toStdString()) : std::nullopt;
            return minutes ? durationText(*minutes) : text;
        };
        const QString outcome = arrow(shown(change.before), shown(change.after));
        return key->label() + ": " + outcome + (change.when.isEmpty() ? QString() : ", " + change.when) + '.';
    }

    /// Empty if the two hold the same. Null stands for any name.
    QStringList compare(const QString &label, Domain kind, const NameSet *before, const NameSet *after)
    {
        const NameSet &old = before ? *before : m_names.any(kind);
        const NameSet &fresh = after ? *after : m_names.any(kind);
        if (old.hash() == fresh.hash())
            return {};
        return {label + ": " + m_words.describeChange(kind, old.listed, fresh.listed) + '.'};
    }

    /// The same list can hold others where a group has changed, and another list the same.
    QStringList compareMembers(const EntryPair &pair)
    {
        QStringList sentences;
        for (const Value &value : isWhole(pair) ? std::span<const Value>() : pair.shown().values) {
            const auto setIn = [&](int side) {
                const bool isPaired = onlyListOf(pair, 0, value.spec) && onlyListOf(pair, 1, value.spec);
                const Value &list = isPaired ? *onlyListOf(pair, side, value.spec) : value;
                return m_names.list(*m_impact.snapshot(side).cluster, list.spec->domain, list.text);
            };
            if (isList(value))
                sentences << compare(value.spec->label(), value.spec->domain, setIn(0), setIn(1));
            for (const Pair &share :
                 value.key() == Key::Distribution ? parsePairs(value.text).pairs : std::vector<Pair>())
                sentences << compareClass(share.name);
        }
        sentences.removeDuplicates();
        return sentences;
    }

    QStringList compareClass(std::string_view name)
    {
        const std::optional<JobSet> before = m_impact.limits(0).ownersOf(name);
        const std::optional<JobSet> after = m_impact.limits(1).ownersOf(name);
        QStringList sentences;
        for (const Domain kind : before &&after ? consumerKinds : std::span<const Domain>())
            sentences << compare(Tr::tr("Owners of %1").arg(toText(name)), kind, (*before)[kind], (*after)[kind]);
        return sentences;
    }

    /// The same number can be another amount of memory.
    QStringList compareUnits(const EntryPair &pair) const
    {
        const auto hasMemory = [](const Value &value) {
            if (value.key() == Key::Type)
                return wholeNumber(parsePoolType(value.text).value_or(PoolType()).packageMemory).has_value();
            return value.key() == Key::ResSelect
                   && (contains(value.text, "mem") || contains(value.text, "swp") || contains(value.text, "tmp"));
        };
        const MemoryUnit before = m_impact.snapshot(0).unitOf(Key::Mem);
        const MemoryUnit after = m_impact.snapshot(1).unitOf(Key::Mem);
        if (before == after || isWhole(pair) || std::ranges::none_of(pair.shown().values, hasMemory))
            return {};
        return {Tr::tr("Its memory is counted in %1 instead of %2.")
                    .arg(toText(spelling(after)), toText(spelling(before)))};
    }

    /// Whether something differs that a RES_SELECT can ask about.
    bool factsDiffer(const Names &hosts) const
    {
        const auto factsOf = [&](int side, int id) {
            const Cluster &cluster = *m_impact.snapshot(side).cluster;
            const std::size_t own = cluster.hosts.idOf(m_names.nameOf(Domain::Host, id));
            const Cluster::Host host = own < cluster.hostFacts.size() ? cluster.hostFacts[own] : Cluster::Host();
            return std::tuple(host.type, host.model, host.resources);
        };
        return clustersDiffer()
               && std::ranges::any_of(hosts.ids(), [&](int id) { return factsOf(0, id) != factsOf(1, id); });
    }

    PoolState stateOf(const EntryPair &pair, int side)
    {
        PoolState state;
        const Entry *pool = pair.entries[side].empty() ? nullptr : pair.entries[side].front();
        if (!pool || pool->isIgnored() || !pool->find(Key::Type) || !pool->find(Key::Distribution)) {
            state.size = 0;
            return state;
        }
        state.type = parsePoolType(pool->find(Key::Type)->text).value_or(PoolType());
        if (const auto counted = m_sizes[side].find(pool->id); counted != m_sizes[side].end()) {
            state.size = counted->second.size;
            state.isCertain = counted->second.isCertain();
            m_areSizesCertain &= state.isCertain;
            QList<int> ids;
            for (const int id : positionsUnlike(counted->second.members, false))
                ids << m_names.idOf(Domain::Host, counted->second.names->at(id).toStdString());
            state.hosts = Names(std::move(ids));
            state.hasOpenSelection = counted->second.hasOpenSelection;
        }
        const Distribution distribution = Distribution::parse(pool->find(Key::Distribution)->text);
        const Allocation allocation = Allocation::of(distribution, state.size.value_or(0));
        for (std::size_t index = 0; index < distribution.shares.size(); ++index) {
            const Share &share = distribution.shares[index];
            const bool isKnown = state.size || !share.amount.isPercent();
            state.shares[share.name] = {isKnown ? std::optional(allocation.parts[index].total()) : std::nullopt,
                                        toText(share.text)};
        }
        return state;
    }

    QStringList compareShares(const EntryPair &pair, Effect &effect)
    {
        const PoolState before = stateOf(pair, 0);
        const PoolState after = stateOf(pair, 1);
        const PoolType &type = pair.entries[1].empty() ? before.type : after.type;
        const std::string resource(
            std::array<std::string_view, 4>{slotsResource, "HOSTS", "PACKAGES", type.resource}[int(type.unit)]);
        const bool isCertain = before.isCertain && after.isCertain;
        const auto change = [&](const QString &who, qint64 old, qint64 fresh) {
            effect.amounts.push_back({resource, double(old), double(fresh), who, WeekSet::wholeWeek(), isCertain});
            return who + ": " + arrow(countText(old), describeUnits(type, fresh));
        };
        QStringList parts;
        auto classes = before.shares;
        classes.insert(after.shares.begin(), after.shares.end());
        for (const std::string &name : classes | std::views::keys) {
            const decltype(classes)::mapped_type none{0, Tr::tr("no guarantee")};
            const auto &[old, oldText] = before.shares.contains(name) ? before.shares.at(name) : none;
            const auto &[fresh, freshText] = after.shares.contains(name) ? after.shares.at(name) : none;
            if (old && fresh && old != fresh)
                parts << change(toText(name), *old, *fresh);
            else if (oldText != freshText)
                parts << toText(name) + ": " + arrow(oldText, freshText);
        }
        if (before.size && after.size && before.size != after.size)
            parts.prepend(change(Tr::tr("The pool"), *before.size, *after.size));
        QStringList sentences;
        if (!parts.isEmpty())
            sentences << parts.join("; ")
                             + (isCertain || effect.amounts.empty() ? QString() : " (" + Tr::tr("uncertain") + ')')
                             + '.';
        if (before.hosts != after.hosts) {
            m_movesHosts = true;
            const QString moved =
                Tr::tr("Its hosts: %1.")
                    .arg(before.hosts.isEmpty() ? m_words.describe(Domain::Host, after.hosts)
                                                : m_words.describeChange(Domain::Host, before.hosts, after.hosts));
            const bool isToldAlready =
                isWhole(pair) || std::ranges::count(pair.changes, "HOSTS", &MeaningChange::key) > 0;
            (isToldAlready ? effect.details : sentences) << moved;
        } else if ((before.hasOpenSelection || after.hasOpenSelection) && factsDiffer(after.hosts)) {
            sentences << Tr::tr(
                "Some of its hosts have another model, type or resource, so RES_SELECT may take others.");
        }
        return sentences;
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    NameTable &m_names;
    JobWords m_words;
    std::array<std::unordered_map<EntryId, CountedSize>, 2> m_sizes;
    bool m_countsPools = false;
    bool m_movesHosts = false;
    bool m_areSizesCertain = true;
};

} // namespace

std::vector<Effect> sectionEffectsOf(const Impact &impact, const Impact::Options &options)
{
    return SectionJudge(impact, options).judge();
}

} // namespace lsb
