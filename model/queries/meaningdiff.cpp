#include "model/queries/meaningdiff.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/timewords.h"
#include "parser/activityindex.h"
#include "parser/cells.h"

#include <list>
#include <map>

namespace lsb {

namespace {

std::string sortedWords(std::vector<std::string> all)
{
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return joined(all);
}

std::string sortedWords(std::string_view text)
{
    const std::vector<std::string_view> all = words(withoutParentheses(text));
    return sortedWords(std::vector<std::string>(all.begin(), all.end()));
}

std::string canonicalAmount(std::string_view text)
{
    const std::optional<Amount> amount = parseAmount(text);
    return !amount || amount->isCpuCount || amount->exceeds(largestNumber)
               ? std::string(text)
               : std::to_string(amount->whole) + '.' + std::to_string(amount->fraction) + upperCased(amount->suffix);
}

/// The same for all spellings of one meaning, and empty for what is the default anyway.
std::string canonical(const Value &value)
{
    std::vector<std::string> parts;
    switch (value.spec && value.isValid() ? value.spec->kind : ValueKind::Unchecked) {
    case ValueKind::Names:
        return sortedWords(value.spec->domain == Domain::Host ? std::string_view(upperCased(value.text)) : value.text);
    case ValueKind::Minutes: return wholeNumber(value.text) == 0 ? "" : canonicalAmount(value.text);
    case ValueKind::Count:
    case ValueKind::Slots:
    case ValueKind::SlotsPerCpu:
    case ValueKind::Memory: return canonicalAmount(value.text);
    case ValueKind::YesNo: return sameWord(value.text, "N") ? "" : "Y";
    case ValueKind::Method: return sameWord(value.text, "PER_SLOT") ? "PER_TASK" : upperCased(value.text);
    case ValueKind::Resources:
    case ValueKind::Distribution:
        for (const Pair &pair : parsePairs(value.text).pairs)
            parts.push_back(std::string(pair.name) + ',' + canonicalAmount(pair.amount));
        return value.key() == Key::Distribution ? joined(parts) : sortedWords(parts);
    case ValueKind::PoolType: {
        const PoolType type = parsePoolType(value.text).value_or(PoolType());
        return joined({std::to_string(int(type.unit)), std::string(type.resource), canonicalAmount(type.packageSlots),
                       canonicalAmount(type.packageMemory)});
    }
    case ValueKind::Loan:
        for (const LoanClause &clause : parseLoanPolicy(value.text).clauses)
            parts.push_back(std::string(spelling(clause.word)) + sortedWords(clause.argument));
        return sortedWords(parts);
    case ValueKind::Windows: {
        const WindowList list = parseWindowValue(value.text);
        const WeekSet minutes = list.minutes(0);
        for (const Span &span : minutes.spans())
            parts.push_back(std::to_string(span.begin) + '-' + std::to_string(span.end));
        return joined(parts) + (list.isZoned() ? " zoned" : " local");
    }
    case ValueKind::Requirement: {
        std::string text(value.text);
        std::erase_if(text, isBlank);
        return text;
    }
    case ValueKind::Name:
    case ValueKind::ResourceName:
    case ValueKind::Prose:
    case ValueKind::Unchecked: break;
    }
    return simplified(value.text);
}

/// An old key means the same as its successor.
std::string canonicalKey(const Value &value)
{
    if (value.spec && value.spec->successor != Key::Other)
        return std::string(findKey(value.spec->section, value.spec->successor)->spelling);
    return upperCased(value.keyName());
}

Activity known(const Activity &activity)
{
    return activity.isUnknown() ? Activity() : activity;
}

/// What one entry says over the week, also where it is written once for each branch.
struct Timeline {
    struct Phase {
        std::string meaning;
        QString text;
        Activity during;
    };

    const Entry *entry;
    QString section;
    QString title;
    Activity present = Activity::never();
    Activity ignored = Activity::never();
    std::map<std::string, std::vector<Phase>> keys = {};

    void add(const Entry &part)
    {
        present = present | known(part.activity);
        ignored = ignored | (part.ignored & known(part.activity));
        for (const Value &value : part.values) {
            if (value.state == Value::State::Missing || isNameOf(part, value))
                continue;
            keys[canonicalKey(value)].push_back(
                {canonical(value), toText(simplified(value.text)), known(value.activity)});
        }
    }

    /// Once all parts are added: later values override earlier ones, and those of one meaning become one phase.
    void settle()
    {
        for (std::vector<Phase> &phases : keys | std::views::values) {
            if (phases.size() > 1)
                phases = settled(std::move(phases));
        }
    }

    static std::vector<Phase> settled(std::vector<Phase> written)
    {
        Activity free;
        for (Phase &phase : written | std::views::reverse) {
            phase.during = phase.during & free;
            free = free & ~phase.during;
        }
        std::vector<Phase> phases;
        std::unordered_map<std::string_view, std::size_t> indexOf;
        for (const Phase &phase : written) {
            if (phase.during.isNever())
                continue;
            const auto [same, isNew] = indexOf.try_emplace(phase.meaning, phases.size());
            if (isNew)
                phases.push_back(phase);
            else
                phases[same->second].during = phases[same->second].during | phase.during;
        }
        return phases;
    }

    /// With a phase for the time in which the key is not set.
    std::vector<Phase> phasesOf(const std::string &key) const
    {
        std::vector<Phase> phases = keys.contains(key) ? keys.at(key) : std::vector<Phase>();
        Activity unset = present;
        for (const Phase &phase : phases)
            unset = unset & ~phase.during;
        phases.push_back({{}, {}, unset});
        return phases;
    }

    QString summary() const
    {
        QStringList parts;
        for (const auto &[key, phases] : keys) {
            QStringList texts;
            for (const Phase &phase : phases)
                texts << phase.text;
            parts << toText(key) + " = " + texts.join(" / ");
        }
        return parts.join(", ");
    }
};

std::string signatureOf(const Entry &entry, bool consumersOnly)
{
    std::vector<std::string> parts;
    for (const Value &value : entry.values) {
        if (!consumersOnly || (value.spec && value.spec->isConsumer()))
            parts.push_back(canonicalKey(value) + '=' + canonical(value));
    }
    return sortedWords(parts);
}

/// By section and name. An entry without a name goes by its consumers, and a repeated one gets a number.
using Timelines = std::map<std::pair<std::string, int>, Timeline>;

std::string identityOf(const Snapshot &snapshot, const Entry &entry)
{
    if (entry.broken)
        return simplified(snapshot.line(entry.first).code);
    return entry.name.empty() ? ' ' + signatureOf(entry, true) : simplified(entry.name);
}

Timelines timelinesOf(const Snapshot &snapshot)
{
    std::vector<std::pair<std::string, const Entry *>> ordered;
    for (const Entry &entry : snapshot.entries | std::views::filter(&Entry::isLive)) {
        if (known(entry.activity).occurs() != Overlap::Never)
            ordered.emplace_back(entry.name.empty() ? signatureOf(entry, false) : "", &entry);
    }
    // The order of rows without a name means nothing.
    std::ranges::stable_sort(ordered, {}, [](const auto &pair) -> const std::string & { return pair.first; });
    Timelines all;
    std::unordered_map<std::string, int> repeats;
    for (const Entry *entry : ordered | std::views::values) {
        const std::string id = upperCased(snapshot.sectionName(*entry)) + ' ' + identityOf(snapshot, *entry);
        int &number = repeats[id];
        if (const auto last = all.find({id, number});
            last != all.end() && last->second.present.overlaps(known(entry->activity)) != Overlap::Never)
            ++number;
        all.try_emplace({id, number}, Timeline{entry, toText(snapshot.sectionName(*entry)), snapshot.title(*entry)})
            .first->second.add(*entry);
    }
    for (Timeline &timeline : all | std::views::values)
        timeline.settle();
    return all;
}

class Comparison
{
public:
    explicit Comparison(int offset) : m_offset(offset) {}

    void compare(const Timeline *before, const Timeline *after)
    {
        using enum MeaningChange::Kind;
        const Timeline &shown = after ? *after : *before;
        const Activity was = before ? before->present : Activity::never();
        const Activity is = after ? after->present : Activity::never();
        if (after)
            note(Added, shown, is & ~was, {}, std::nullopt, after->summary());
        if (before)
            note(Removed, shown, was & ~is, {}, before->summary(), std::nullopt);
        if (before && after)
            compareKeys(*before, *after);
        if (after)
            note(Ignored, shown, after->ignored & ~(before ? before->ignored : was));
        if (before)
            note(NoLongerIgnored, shown, before->ignored & is & ~shown.ignored);
    }

    std::vector<MeaningChange> changes;

private:
    void compareKeys(const Timeline &before, const Timeline &after)
    {
        auto keys = before.keys;
        keys.insert(after.keys.begin(), after.keys.end());
        const auto optional = [](const QString &text) { return text.isEmpty() ? std::nullopt : std::optional(text); };
        for (const std::string &key : keys | std::views::keys) {
            const std::vector<Timeline::Phase> newPhases = after.phasesOf(key);
            std::vector<Activity> times;
            std::ranges::transform(newPhases, std::back_inserter(times), &Timeline::Phase::during);
            const ActivityIndex index(times);
            for (const Timeline::Phase &old : before.phasesOf(key)) {
                for (const int overlapping : index.overlapping(old.during)) {
                    const Timeline::Phase &fresh = newPhases[overlapping];
                    if (old.meaning != fresh.meaning)
                        note(MeaningChange::Kind::Value, after, old.during & fresh.during, toText(key),
                             optional(old.text), optional(fresh.text));
                }
            }
        }
    }

    void note(MeaningChange::Kind kind, const Timeline &timeline, const Activity &during, const QString &key = {},
              const std::optional<QString> &before = {}, const std::optional<QString> &after = {})
    {
        if (during.occurs() == Overlap::Never)
            return;
        const WeekSet &minutes = during.minutes(m_offset);
        QString when;
        if (!during.isAlways())
            when = minutes.isEmpty() ? Tr::tr("in another time zone or season") : describeMinutes(minutes);
        changes.push_back(
            {kind, timeline.section, toText(timeline.entry->name), timeline.title, key, before, after, when});
    }

    int m_offset;
};

/// The pools that both have, in the order of the first.
QStringList poolOrder(const Snapshot &own, const Snapshot &other)
{
    std::set<std::string_view> shared;
    for (const Entry &pool : other.liveEntries(SectionKind::Pool))
        shared.insert(pool.name);
    QStringList names;
    for (const Entry &pool : own.liveEntries(SectionKind::Pool)) {
        if (shared.erase(pool.name) > 0)
            names << toText(pool.name);
    }
    return names;
}

bool obscuresMeaning(Syntax kind)
{
    using enum Syntax;
    const bool breaksBlock = kind == MissingEndif || kind == StrayDirective || kind == BranchAfterElse;
    return breaksBlock || (kind >= BadCondition && kind <= WindowZonesMixed);
}

/// Directives that are faulty, or name a file that was not read. What they mean shows in no entry.
std::vector<std::string> opaqueDirectives(const Snapshot &snapshot)
{
    std::set<LineRef> lines;
    for (const TreeFault &found : snapshot.tree.faults) {
        if (snapshot.line(found.line).isDirective() && obscuresMeaning(found.fault.kind))
            lines.insert(found.line);
    }
    for (const IncludeLine &include : snapshot.sources.includeLines) {
        if (include.outcome != IncludeLine::Outcome::Read)
            lines.insert(include.line);
    }
    std::vector<std::string> texts;
    texts.reserve(lines.size());
    for (const LineRef ref : lines)
        texts.push_back(simplified(snapshot.line(ref).code));
    std::ranges::sort(texts);
    return texts;
}

QStringList onlyIn(const std::vector<std::string> &own, const std::vector<std::string> &other)
{
    QStringList texts;
    std::vector<std::string> found;
    std::ranges::set_difference(own, other, std::back_inserter(found));
    std::ranges::transform(found, std::back_inserter(texts), toText);
    return texts;
}

} // namespace

QString MeaningChange::text() const
{
    const auto shown = [](const std::optional<QString> &value) {
        return value ? value->left(300) : Tr::tr("(not set)");
    };
    QString what;
    switch (kind) {
    case Kind::Value: what = Tr::tr("%1: %2 %3 to %4").arg(title, key, shown(before), shown(after)); break;
    case Kind::Added: what = Tr::tr("%1: added to %2 (%3)").arg(title, section, shown(after)); break;
    case Kind::Removed: what = Tr::tr("%1: removed from %2 (%3)").arg(title, section, shown(before)); break;
    case Kind::PoolOrder:
        what = Tr::tr("The order of pools changes from %1 to %2").arg(shown(before), shown(after));
        break;
    case Kind::Directive:
        what = after ? Tr::tr("New, and faulty or not readable here: %1").arg(shown(after))
                     : Tr::tr("Gone, or no longer faulty: %1").arg(shown(before));
        break;
    case Kind::Ignored: what = Tr::tr("%1: LSF would now ignore this entry").arg(title); break;
    case Kind::NoLongerIgnored: what = Tr::tr("%1: LSF would no longer ignore this entry").arg(title); break;
    }
    return when.isEmpty() ? what : Tr::tr("%1, %2", "a statement and its time").arg(what, when);
}

QString MeaningChange::kindId() const
{
    switch (kind) {
    case Kind::Value: return "value";
    case Kind::Added: return "added";
    case Kind::Removed: return "removed";
    case Kind::PoolOrder: return "order";
    case Kind::Ignored: return "ignored";
    case Kind::NoLongerIgnored: return "heeded";
    case Kind::Directive: return "directive";
    }
    Q_UNREACHABLE();
}

std::vector<MeaningChange> compareMeaning(const Snapshot &before, const Snapshot &after, int clusterOffset)
{
    const Timelines old = timelinesOf(before);
    const Timelines fresh = timelinesOf(after);
    // In the order of the new file, and then what only the old one had.
    std::map<std::pair<bool, const Entry *>, std::pair<const Timeline *, const Timeline *>> pairs;
    for (const auto &[id, timeline] : fresh)
        pairs[{false, timeline.entry}] = {old.contains(id) ? &old.at(id) : nullptr, &timeline};
    for (const auto &[id, timeline] : old) {
        if (!fresh.contains(id))
            pairs[{true, timeline.entry}] = {&timeline, nullptr};
    }
    Comparison comparison(clusterOffset);
    for (const auto &[was, is] : pairs | std::views::values)
        comparison.compare(was, is);
    if (const QStringList was = poolOrder(before, after), is = poolOrder(after, before); was != is)
        comparison.changes.push_back({MeaningChange::Kind::PoolOrder,
                                      sectionSpec(SectionKind::Pool).name(),
                                      {},
                                      {},
                                      {},
                                      was.join(' '),
                                      is.join(' '),
                                      {}});
    const std::vector<std::string> oldDirectives = opaqueDirectives(before);
    const std::vector<std::string> newDirectives = opaqueDirectives(after);
    for (const QString &line : onlyIn(oldDirectives, newDirectives))
        comparison.changes.push_back({.kind = MeaningChange::Kind::Directive, .before = line});
    for (const QString &line : onlyIn(newDirectives, oldDirectives))
        comparison.changes.push_back({.kind = MeaningChange::Kind::Directive, .after = line});
    return comparison.changes;
}

} // namespace lsb
