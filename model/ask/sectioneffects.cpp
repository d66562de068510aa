#include "model/ask/poolchanges.h"
#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/pools/allocation.h"
#include "model/pools/poolphases.h"
#include "model/schema/units.h"
#include "model/structure/timewords.h"
#include "model/words/capwords.h"
#include "model/words/jobwords.h"
#include "model/words/sentence.h"

namespace lsb {

// The effects of the sections that are no caps: pools, reservation rights, reservation usage and power policies.

namespace {

using Verdict = Effect::Verdict;

/// Added or removed.
bool isWhole(const EntryPair &pair)
{
    return pair.entries[0].empty() || pair.entries[1].empty();
}

/// Those of the new version, in all branches. None if the entry is added or removed.
auto keptValuesOf(const EntryPair &pair)
{
    return std::span(pair.entries[1]).first(isWhole(pair) ? 0 : pair.entries[1].size())
           | std::views::transform(&Entry::values) | std::views::join;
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
        if (order != diff.others.end() || m_impact.clustersDiffer() || std::ranges::any_of(diff.pairs, isChangedPool))
            m_pools = PoolChanges::of(m_impact, m_options);

        std::vector<Effect> effects;
        for (const EntryPair &pair : diff.pairs) {
            if (std::optional<Effect> effect = pair.shown().kind == SectionKind::Limit ? std::nullopt : effectOf(pair))
                effects.push_back(std::move(*effect));
        }
        if (!m_pools.isComplete)
            effects.push_back({.verdict = Verdict::Unknown,
                               .section = sectionSpec(SectionKind::Pool).name(),
                               .title = Tr::tr("Times of pools"),
                               .summary = Tr::tr("Cannot tell: the pools have more than %1 different schedules, and "
                                                 "only that many were counted.")
                                              .arg(PoolPhases::most)});
        if (order != diff.others.end() && !m_pools.movesHosts) {
            const bool isProved = m_pools.isCertain && !sharesLicence(m_impact.snapshot(1));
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
    std::optional<Effect> effectOf(const EntryPair &pair)
    {
        const bool isCounted = m_pools.byPool.contains(&pair);
        if (pair.changes.empty() && !m_impact.clustersDiffer() && !isCounted)
            return std::nullopt;
        Effect effect = m_impact.blankEffectOf(pair);
        PoolChange counted = isCounted ? m_pools.byPool.at(&pair) : PoolChange();
        effect.amounts = std::move(counted.amounts);
        QStringList sentences = counted.counts;
        bool isUnread = pair.shown().kind == SectionKind::Unknown;
        bool isRespelt = false;
        for (const MeaningChange &change : pair.changes) {
            const KeySpec *key = findKey(pair.shown().kind, change.key.toStdString());
            isUnread |= change.kind == MeaningChange::Kind::Value && !key;
            if (isWhole(pair) && change.kind <= MeaningChange::Kind::Removed) {
                sentences.prepend(sentenceOf(pair, change, key));
                continue;
            }
            const bool isTold =
                !counted.counts.isEmpty()
                && (change.kind != MeaningChange::Kind::Value || (key && key->key == Key::Distribution));
            if (onlyListOf(pair, 0, key) && onlyListOf(pair, 1, key))
                isRespelt = true;
            else if (!isTold && change.kind != MeaningChange::Kind::Renamed && (!key || key->kind != ValueKind::Prose))
                sentences << sentenceOf(pair, change, key);
        }
        if (m_impact.clustersDiffer() || isRespelt)
            sentences << compareMembers(pair) << compareUnits(pair);
        const auto isOfHosts = [](const QString &sentence) {
            return sentence.startsWith(findKey(SectionKind::Pool, Key::Hosts)->label() + ':');
        };
        (isWhole(pair) || std::ranges::any_of(sentences, isOfHosts) ? effect.details : sentences) << counted.movedHosts;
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
        const QString outcome = arrowText(shown(change.before), shown(change.after));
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
        for (const Value &value : keptValuesOf(pair)) {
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
        if (before == after || std::ranges::none_of(keptValuesOf(pair), hasMemory))
            return {};
        return {Tr::tr("Its memory is counted in %1 instead of %2.")
                    .arg(toText(spelling(after)), toText(spelling(before)))};
    }

    const Impact &m_impact;
    const Impact::Options &m_options;
    NameTable &m_names;
    JobWords m_words;
    PoolChanges m_pools;
};

} // namespace

std::vector<Effect> sectionEffectsOf(const Impact &impact, const Impact::Options &options)
{
    return SectionJudge(impact, options).judge();
}

} // namespace lsb
