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

/// Amounts for the same jobs that take turns should neither leave hours out nor hold at once.
void markGapsAndOverlaps(std::vector<Timetable> &timetables, const ClusterWeek &week)
{
    Numbering<std::set<std::string>> scopes;
    std::map<std::pair<int, const KeySpec *>, std::vector<std::pair<Timetable *, WeekSet>>> turns;
    for (Timetable &timetable : timetables) {
        for (const Entry *limit : timetable.entries) {
            const int scope = scopes.numberOf(scopeOf(*limit));
            for (const Value &value : limit->values | std::views::filter(&Value::isResource)) {
                const WeekSet minutes = week.minutesOf(value.inForce & ~limit->ignored);
                if (value.isFilled() && value.spec->kind != ValueKind::Resources && !minutes.isEmpty()
                    && !minutes.isWholeWeek())
                    turns[{scope, value.spec}].emplace_back(&timetable, minutes);
            }
        }
    }
    for (const auto &parts : turns | std::views::values) {
        WeekSet once;
        WeekSet twice;
        QStringList names;
        for (const auto &[timetable, minutes] : parts) {
            twice = twice | (once & minutes);
            once = once | minutes;
            names << timetable->name;
        }
        names.removeDuplicates();
        const WeekSet gap = parts.size() > 1 ? ~once : WeekSet();
        const WeekSet overlap = names.size() > 1 ? twice : WeekSet();
        QStringList sentences;
        if (!gap.isEmpty())
            sentences << Tr::tr("Gap in the times of %1: no amount %2.").arg(listText(names, 3), describeMinutes(gap));
        if (!overlap.isEmpty())
            sentences << Tr::tr("%1 overlap %2.").arg(listText(names, 3), describeMinutes(overlap));
        Timetable &last = *parts.back().first;
        for (const QString &sentence : sentences) {
            if (!last.oddity.contains(sentence))
                last.oddity = (last.oddity + ' ' + sentence).trimmed();
            for (Timetable *timetable : parts | std::views::keys) {
                if (!timetable->remarks.contains(sentence))
                    timetable->remarks << sentence;
            }
        }
        last.oddMinutes = last.oddMinutes | gap | overlap;
    }
}

} // namespace

void markOddities(std::vector<Timetable> &timetables, const ClusterWeek &week)
{
    markNearMisses(timetables);
    markGapsAndOverlaps(timetables, week);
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
