#include "model/compare/meaningdiff.h"

#include "model/base/codec.h"
#include "model/compare/timeline.h"
#include "parser/activityindex.h"
#include "parser/cells.h"
#include "parser/weekparts.h"

#include <map>

namespace lsb {

namespace {

std::optional<WeekSet> minutesUnlessAlways(const Activity &during, int clusterOffset)
{
    return during.isAlways() ? std::nullopt : std::optional(during.minutes(clusterOffset));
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
        if (before && after && before->entry->name != after->entry->name && before->title != after->title)
            note(Renamed, shown, {}, {}, before->title, after->title);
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
                             optional(old.text), optional(fresh.text), old.isUnderstood && fresh.isUnderstood);
                }
            }
        }
    }

    void note(MeaningChange::Kind kind, const Timeline &timeline, const Activity &during, const QString &key = {},
              const std::optional<QString> &before = {}, const std::optional<QString> &after = {},
              bool isUnderstood = true)
    {
        if (during.occurs() == Overlap::Never)
            return;
        changes.push_back({kind, timeline.section, toText(timeline.entry->name), timeline.title, key, before, after,
                           minutesUnlessAlways(during, m_offset), findKey(timeline.entry->kind, key.toStdString()),
                           isUnderstood});
    }

    int m_offset;
};

/// A section of a pool that both versions have.
struct PlacedPool {
    const EntryPair *pair;
    const Entry *entry;
};

/// In the order of one version.
std::vector<PlacedPool> poolsInOrder(const std::vector<EntryPair> &pairs, Version version)
{
    std::vector<PlacedPool> order;
    for (const EntryPair &pair : pairs) {
        if (pair.shown().kind != SectionKind::Pool || pair.entries[otherThan(version)].empty())
            continue;
        for (const Entry *entry : pair.entries[version])
            order.push_back({&pair, entry});
    }
    std::ranges::sort(order, {}, &PlacedPool::entry);
    return order;
}

/// Of pools that are active together. A pool that is written once for each branch has a place in each.
std::optional<MeaningChange> orderChangeOf(const std::vector<EntryPair> &pairs, int clusterOffset)
{
    const Versions<std::vector<PlacedPool>> orders{poolsInOrder(pairs, Version::Before),
                                                   poolsInOrder(pairs, Version::After)};
    const auto isSame = [](const PlacedPool &a, const PlacedPool &b) {
        return a.pair == b.pair
               && (a.entry->activity == b.entry->activity
                   || (a.pair->entries.before.size() == 1 && a.pair->entries.after.size() == 1));
    };
    if (std::ranges::equal(orders.before, orders.after, isSame))
        return std::nullopt;
    std::vector<const WeekSet *> times;
    bool isZoned = false;
    for (const Version version : bothVersions) {
        for (const PlacedPool &pool : orders[version]) {
            times.push_back(&pool.entry->activity.minutes(clusterOffset));
            isZoned |= pool.entry->activity.isZoned();
        }
    }
    for (const WeekSet &phase : partsOfWeek(times)) {
        // Windows with a zone may meet others in another season.
        const auto isActive = [&](const Entry *entry) {
            return isZoned || entry->activity.minutes(clusterOffset).contains(phase.spans().front().begin);
        };
        Versions<std::vector<const EntryPair *>> active;
        Versions<QStringList> names;
        for (const Version version : bothVersions) {
            for (const auto &[pair, entry] : orders[version]) {
                if (isActive(entry) && std::ranges::any_of(pair->entries[otherThan(version)], isActive)) {
                    active[version].push_back(pair);
                    names[version] << toText(entry->name);
                }
            }
        }
        if (active.differ())
            return MeaningChange{.kind = MeaningChange::Kind::PoolOrder,
                                 .section = sectionSpec(SectionKind::Pool).name(),
                                 .before = names.before.join(' '),
                                 .after = names.after.join(' ')};
    }
    return std::nullopt;
}

bool breaksBlock(Syntax kind)
{
    return kind == Syntax::MissingEndif || kind == Syntax::StrayDirective || kind == Syntax::BranchAfterElse;
}

bool obscuresMeaning(Syntax kind)
{
    return breaksBlock(kind) || (kind >= Syntax::BadCondition && kind <= Syntax::WindowZonesMixed);
}

/// The line and, for a merge conflict, all up to its end.
std::string unreadTextAt(const Snapshot &snapshot, LineRef ref, bool isConflict)
{
    std::string text = simplified(snapshot.line(ref).code);
    for (const Line &line : std::span(snapshot.text(ref.file).lines()).subspan(ref.line + 1)) {
        if (!isConflict)
            break;
        const std::string_view whole = snapshot.text(ref.file).text(line.whole);
        text += ' ' + simplified(whole.substr(0, whole.find('\n')));
        isConflict = !whole.starts_with(">>>>>>>");
    }
    return text;
}

/// A line that is faulty, or names a file that was not read. What it means shows in no entry.
struct OpaqueLine {
    std::string text;
    std::optional<WeekSet> during = {};
    bool breaksBlock = false;

    auto operator<=>(const OpaqueLine &) const = default;
};

std::vector<OpaqueLine> opaqueLines(const Snapshot &snapshot, int clusterOffset)
{
    std::vector<OpaqueLine> texts;
    std::map<LineRef, bool> faulty;
    std::set<LineRef> breaking;
    for (const auto &[line, fault] : snapshot.tree.faults) {
        if (breaksBlock(fault.kind))
            breaking.insert(line);
        const bool isUnread = fault.kind == Syntax::MergeConflict || fault.kind == Syntax::TextOutsideSection
                              || fault.kind == Syntax::TextAfterBegin;
        if (isUnread || (snapshot.line(line).isDirective() && obscuresMeaning(fault.kind)))
            faulty[line] |= fault.kind == Syntax::MergeConflict;
    }
    for (const Fault &fault : snapshot.faults) {
        const auto [entry, value] = snapshot.subjectOf(fault);
        if (!value && (!entry || (entry->incomplete && !entry->broken)))
            faulty.try_emplace(fault.line);
    }
    texts.reserve(faulty.size() + snapshot.tree.unreadLines.size());
    for (const auto &[line, isConflict] : faulty)
        texts.push_back({unreadTextAt(snapshot, line, isConflict), {}, breaking.contains(line)});
    for (const Statement &include : snapshot.tree.unreadLines) {
        const Activity &during = snapshot.tree.branches[include.branch].activity;
        texts.push_back({unreadTextAt(snapshot, include.line, false), minutesUnlessAlways(during, clusterOffset)});
    }
    std::ranges::sort(texts);
    return texts;
}

bool isWrittenAlike(const Entry *a, const Entry *b)
{
    const auto isAlike = [](const Value &x, const Value &y) {
        return x.text == y.text && x.keyText == y.keyText && x.state == y.state && x.activity == y.activity;
    };
    return a->incomplete == b->incomplete && a->activity == b->activity && a->ignored == b->ignored
           && std::ranges::equal(a->values, b->values, isAlike);
}

/// Joins each pair that is gone to one that is new and says the same under another name.
void joinRenamed(std::vector<EntryPair> &pairs, const Snapshot &before, const Snapshot &after)
{
    const auto contentOf = [](const Snapshot &snapshot, const std::vector<const Entry *> &entries) {
        const Timelines timelines = timelinesOf(snapshot, entries);
        return timelines.size() == 1 ? timelines.begin()->second.content() : std::string();
    };
    std::multimap<std::string, EntryPair *> gone;
    for (EntryPair &pair : pairs) {
        if (pair.entries.after.empty())
            gone.emplace(contentOf(before, pair.entries.before), &pair);
    }
    gone.erase("");
    for (EntryPair &pair : pairs) {
        const bool isNew = pair.entries.before.empty() && !pair.entries.after.empty() && !gone.empty();
        if (const auto same = isNew ? gone.find(contentOf(after, pair.entries.after)) : gone.end(); same != gone.end())
            std::swap(pair.entries.before, gone.extract(same).mapped()->entries.before);
    }
    std::erase_if(pairs,
                  [](const EntryPair &pair) { return pair.entries.before.empty() && pair.entries.after.empty(); });
}

std::vector<OpaqueLine> onlyIn(const std::vector<OpaqueLine> &own, const std::vector<OpaqueLine> &other)
{
    std::vector<OpaqueLine> found;
    std::ranges::set_difference(own, other, std::back_inserter(found));
    return found;
}

} // namespace

std::vector<MeaningChange> changesOf(const EntryPair &pair, const Snapshot &before, const Snapshot &after,
                                     int clusterOffset)
{
    const Timelines old = timelinesOf(before, pair.entries.before);
    const Timelines fresh = timelinesOf(after, pair.entries.after);
    Comparison comparison(clusterOffset);
    auto was = old.begin();
    auto is = fresh.begin();
    while (was != old.end() || is != fresh.end())
        comparison.compare(was == old.end() ? nullptr : &was++->second, is == fresh.end() ? nullptr : &is++->second);
    return std::move(comparison.changes);
}

ListChange MeaningChange::list() const
{
    return ListChange::between(before.value_or("").toStdString(), after.value_or("").toStdString());
}

std::vector<PairChange> MeaningChange::pairs() const
{
    return PairChange::between(before.value_or("").toStdString(), after.value_or("").toStdString());
}

QString MeaningChange::kindId() const
{
    switch (kind) {
    case Kind::Value: return "value";
    case Kind::Added: return "added";
    case Kind::Removed: return "removed";
    case Kind::PoolOrder: return "order";
    case Kind::Renamed: return "renamed";
    case Kind::Ignored: return "ignored";
    case Kind::NoLongerIgnored: return "heeded";
    case Kind::Directive: return "directive";
    case Kind::Unknown: return "unknown";
    }
    Q_UNREACHABLE();
}

MeaningDiff::MeaningDiff(const Snapshot &before, const Snapshot &after, int clusterOffset)
{
    std::unordered_map<std::string, std::size_t> positions(after.entries.size());
    for (const Version version : {Version::After, Version::Before}) {
        const Snapshot &snapshot = version == Version::Before ? before : after;
        for (const Entry &entry : snapshot.entries | std::views::filter(&Entry::isLive)) {
            const auto [position, isNew] = positions.try_emplace(identityOf(snapshot, entry), pairs.size());
            (isNew ? pairs.emplace_back() : pairs[position->second]).entries[version].push_back(&entry);
        }
    }
    joinRenamed(pairs, before, after);
    for (EntryPair &pair : pairs) {
        pair.isWrittenAlike = std::ranges::equal(pair.entries.before, pair.entries.after, isWrittenAlike);
        if (!pair.isWrittenAlike)
            pair.changes = changesOf(pair, before, after, clusterOffset);
    }

    using enum MeaningChange::Kind;
    if (std::optional<MeaningChange> order = orderChangeOf(pairs, clusterOffset))
        others.push_back(std::move(*order));
    const std::vector<OpaqueLine> oldLines = opaqueLines(before, clusterOffset);
    const std::vector<OpaqueLine> newLines = opaqueLines(after, clusterOffset);
    for (const OpaqueLine &line : onlyIn(oldLines, newLines))
        others.push_back(
            {.kind = Directive, .before = toText(line.text), .during = line.during, .breaksBlock = line.breaksBlock});
    for (const OpaqueLine &line : onlyIn(newLines, oldLines))
        others.push_back(
            {.kind = Directive, .after = toText(line.text), .during = line.during, .breaksBlock = line.breaksBlock});
}

const MeaningChange *MeaningDiff::poolOrder() const
{
    const auto order = std::ranges::find(others, MeaningChange::Kind::PoolOrder, &MeaningChange::kind);
    return order == others.end() ? nullptr : &*order;
}

std::vector<MeaningChange> compareMeaning(const Snapshot &before, const Snapshot &after, int clusterOffset)
{
    const MeaningDiff diff(before, after, clusterOffset);
    std::vector<MeaningChange> changes;
    for (const EntryPair &pair : diff.pairs)
        std::ranges::copy(pair.changes, std::back_inserter(changes));
    std::ranges::copy(diff.others, std::back_inserter(changes));
    return changes;
}

} // namespace lsb
