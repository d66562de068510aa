#include "model/ask/calendar/oddities.h"

#include "model/base/tr.h"
#include "model/limits/numbering.h"
#include "model/structure/timewords.h"

namespace lsb {

namespace {

using Borders = std::set<int>;

int distanceOf(int minute, int other)
{
    return std::min(wrapToWeek(minute - other), wrapToWeek(other - minute));
}

int nearestTo(int minute, const Borders &borders)
{
    return std::ranges::min(borders, {}, std::bind_front(distanceOf, minute));
}

/// One schedule that is a little off from one that several entries have.
void markNearMisses(std::vector<Timetable> &timetables)
{
    constexpr int near = 90;
    std::map<Borders, int> counts;
    for (const Timetable &timetable : timetables)
        ++counts[timetable.borders];
    std::multimap<int, const Borders *, std::greater<>> usual;
    for (const auto &[borders, count] : counts) {
        if (count > 1)
            usual.emplace(count, &borders);
    }
    for (Timetable &timetable : timetables) {
        const Borders &own = timetable.borders;
        if (counts[own] > 1)
            continue;
        for (const auto &pair : usual) {
            const Borders &other = *pair.second;
            const auto isNear = [&](int minute) { return distanceOf(minute, nearestTo(minute, other)) <= near; };
            if (own.size() != other.size() || !std::ranges::all_of(own, isNear))
                continue;
            Borders off;
            std::ranges::set_difference(own, other, std::inserter(off, off.end()));
            const auto timeText = off.size() == 1 ? weekTimeText : clockText;
            std::map<QString, QString> usualOfOwn;
            for (const int minute : off)
                usualOfOwn.emplace(timeText(minute), timeText(nearestTo(minute, other)));
            const auto listOf = [](auto times) { return listText(QStringList(times.begin(), times.end()), 3); };
            timetable.oddity = Tr::tr("Changes at %1, where %n other(s) change at %2.", nullptr, pair.first)
                                   .arg(listOf(usualOfOwn | std::views::keys), listOf(usualOfOwn | std::views::values));
            timetable.briefOddity = timetable.oddity;
            timetable.remarks << timetable.oddity;
            break;
        }
    }
}

/// The same for limits on the same jobs.
std::set<std::string> scopeOf(const Entry &limit)
{
    std::set<std::string> scope;
    for (const Value &value : limit.values | std::views::filter(&Value::isConsumer)) {
        for (const std::string_view name : words(withoutParentheses(value.text)))
            scope.insert(std::string(value.keyName()) + ' ' + std::string(name));
    }
    return scope;
}

/// When one amount of a timetable holds.
struct Turn {
    Timetable *timetable;
    WeekSet minutes;
    /// It stands under an #else, and so holds whenever the timetable's others do not.
    bool isFallback;
};

void noteOddity(const std::vector<Turn> &turns, const QString &sentence, const QString &brief, const WeekSet &minutes)
{
    Timetable &last = *turns.back().timetable;
    if (!last.oddity.contains(sentence))
        last.oddity = (last.oddity + ' ' + sentence).trimmed();
    last.briefOddity = brief;
    last.oddMinutes = last.oddMinutes | minutes;
    for (const Turn &turn : turns) {
        if (!turn.timetable->remarks.contains(sentence))
            turn.timetable->remarks << sentence;
    }
}

/// Amounts for the same jobs that take turns should neither leave hours out nor hold at once.
void judgeTurns(const std::vector<Turn> &turns)
{
    WeekSet scheduled;
    WeekSet twice;
    WeekSet fallback;
    QStringList names;
    QStringList withFallback;
    for (const Turn &turn : turns) {
        names << turn.timetable->name;
        if (turn.isFallback) {
            fallback = fallback | turn.minutes;
            withFallback << turn.timetable->name;
        } else {
            twice = twice | (scheduled & turn.minutes);
            scheduled = scheduled | turn.minutes;
        }
    }
    names.removeDuplicates();
    const QString all = listText(names, 3);
    if (const WeekSet gap = ~(scheduled | fallback); turns.size() > 1 && !gap.isEmpty()) {
        const QString times = describeMinutes(gap);
        noteOddity(turns, Tr::tr("Gap in the times of %1: no amount %2.").arg(all, times),
                   Tr::tr("no limit %1").arg(times), gap);
    }
    if (names.size() < 2)
        return;
    if (!twice.isEmpty()) {
        const QString times = describeMinutes(twice);
        noteOddity(turns, Tr::tr("%1 overlap %2.").arg(all, times), Tr::tr("overlap %1").arg(times), twice);
    }
    constexpr int longestSlip = 120;
    if (const WeekSet between = fallback - scheduled; !between.isEmpty() && between.longestStretch() <= longestSlip) {
        const QString times = describeMinutes(between);
        noteOddity(turns,
                   Tr::tr("Gap in the times of %1: only what %2 allows at other times holds %3.")
                       .arg(all, listText(withFallback, 3), times),
                   Tr::tr("between the schedules %1").arg(times), between);
    }
    if (twice.isEmpty() && fallback.isEmpty()) {
        for (const Turn &turn : turns)
            turn.timetable->turnsWith = turns.front().timetable->entries.front();
    }
}

void markGapsAndOverlaps(std::vector<Timetable> &timetables, const Tree &tree, const ClusterWeek &week)
{
    Numbering<std::set<std::string>> scopes;
    std::map<std::pair<int, const KeySpec *>, std::vector<Turn>> turns;
    for (Timetable &timetable : timetables) {
        for (const Entry *limit : timetable.entries) {
            const int scope = scopes.numberOf(scopeOf(*limit));
            for (const Value &value : limit->values | std::views::filter(&Value::isResource)) {
                const WeekSet minutes = week.minutesOf(value.inForce & ~limit->ignored);
                const bool isFallback = value.branch != rootBranch && !tree.branches[value.branch].condition;
                if (value.isFilled() && value.spec->kind != ValueKind::Resources && !minutes.isEmpty()
                    && !minutes.isWholeWeek())
                    turns[{scope, value.spec}].push_back({&timetable, minutes, isFallback});
            }
        }
    }
    std::ranges::for_each(turns | std::views::values, judgeTurns);
}

} // namespace

void markOddities(std::vector<Timetable> &timetables, const Tree &tree, const ClusterWeek &week)
{
    markNearMisses(timetables);
    markGapsAndOverlaps(timetables, tree, week);
}

QStringList odditiesOf(const SnapshotPointer &snapshot, const Entry &entry, const ClusterWeek &week)
{
    const auto isTimeless = [](const Value &value) {
        return value.activity.isAlways() && value.key() != Key::TimeWindow;
    };
    if (std::ranges::all_of(entry.values, isTimeless))
        return {};
    const Schedule schedule(snapshot, week);
    for (const Timetable &timetable : schedule.timetables()) {
        if (std::ranges::count(timetable.entries, &entry) > 0)
            return timetable.remarks;
    }
    return {};
}

} // namespace lsb
