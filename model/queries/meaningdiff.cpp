#include "model/queries/meaningdiff.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/queries/timeline.h"
#include "model/queries/timewords.h"
#include "parser/activityindex.h"
#include "parser/cells.h"

#include <list>
#include <map>

namespace lsb {

namespace {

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
    case Kind::Unknown: what = *after; break;
    case Kind::Renamed: what = Tr::tr("%1: renamed to %2").arg(shown(before), shown(after)); break;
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
    case Kind::Renamed: return "renamed";
    case Kind::Ignored: return "ignored";
    case Kind::NoLongerIgnored: return "heeded";
    case Kind::Directive: return "directive";
    case Kind::Unknown: return "unknown";
    }
    Q_UNREACHABLE();
}

std::vector<MeaningChange> compareMeaning(const Snapshot &before, const Snapshot &after, int clusterOffset,
                                          Renames renames)
{
    const Timelines old = timelinesOf(before);
    const Timelines fresh = timelinesOf(after);
    std::multimap<std::string, const Timeline *> gone;
    for (const auto &[id, timeline] : old) {
        if (!fresh.contains(id))
            gone.emplace(timeline.content(), &timeline);
    }
    const auto formerSelf = [&](const Timeline &timeline) {
        const auto same = renames == Renames::Recognised ? gone.find(timeline.content()) : gone.end();
        return same == gone.end() ? nullptr : gone.extract(same).mapped();
    };
    // In the order of the new file, and then what only the old one had.
    std::map<std::pair<bool, const Entry *>, std::pair<const Timeline *, const Timeline *>> pairs;
    for (const auto &[id, timeline] : fresh)
        pairs[{false, timeline.entry}] = {old.contains(id) ? &old.at(id) : formerSelf(timeline), &timeline};
    for (const Timeline *timeline : gone | std::views::values)
        pairs[{true, timeline->entry}] = {timeline, nullptr};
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
