#include "model/structure/timewords.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/structure/periods.h"

#include <QLocale>
#include <QRegularExpression>

namespace lsb {

namespace {

QString withZone(const QString &times, std::string_view zone)
{
    return zone.empty() ? times : times + ' ' + toText(zone);
}

bool repeatsNextDay(const TimeWindow &a, const TimeWindow &b)
{
    return !a.isDaily() && !b.isDaily() && a.length() < minutesPerDay && b.begin == wrapToWeek(a.begin + minutesPerDay)
           && b.length() == a.length() && a.zoneText == b.zoneText;
}

} // namespace

QString dayName(int day)
{
    return QLocale().standaloneDayName((day + 6) % 7 + 1, QLocale::ShortFormat);
}

QString dateFormat()
{
    return Tr::tr("d MMM yyyy", "the format of a date, with the name of the month");
}

QString dateText(QDate date)
{
    return QLocale().toString(date, dateFormat());
}

QString clockText(int minute)
{
    return QString::asprintf("%02d:%02d", wrapToWeek(minute) % minutesPerDay / 60, wrapToWeek(minute) % 60);
}

QString weekTimeText(int minuteOfWeek)
{
    return dayName(wrapToWeek(minuteOfWeek) / minutesPerDay) + ' ' + clockText(minuteOfWeek);
}

QString describeSpan(Span span)
{
    if (span.length() >= minutesPerWeek)
        return Tr::tr("all week");
    const bool sameDay = wrapToWeek(span.begin) % minutesPerDay + span.length() < minutesPerDay;
    return Tr::tr("%1 to %2").arg(weekTimeText(span.begin), sameDay ? clockText(span.end) : weekTimeText(span.end));
}

QString describeWindows(const WindowList &list)
{
    QStringList parts;
    for (auto window = list.windows.begin(); window != list.windows.end(); ++window) {
        const TimeWindow &first = *window;
        while (window + 1 != list.windows.end() && repeatsNextDay(*window, *(window + 1)))
            ++window;
        QString times;
        if (first.isDaily())
            times = Tr::tr("daily %1 to %2").arg(clockText(first.begin), clockText(first.end));
        else if (&first == &*window)
            times = describeSpan({first.begin, first.begin + first.length()});
        else
            times = Tr::tr("%1–%2 %3 to %4", "the same hours on some days")
                        .arg(dayName(first.begin / minutesPerDay), dayName(window->begin / minutesPerDay),
                             clockText(first.begin), clockText(first.end));
        parts << withZone(times, first.zoneText);
    }
    return listText(parts);
}

std::optional<Span> onlyBreakOf(const WeekSet &minutes)
{
    const std::vector<Span> breaks = (~minutes).stretches();
    return breaks.size() == 1 && breaks.front().length() < minutesPerDay ? std::optional(breaks.front()) : std::nullopt;
}

QString describeMinutes(const WeekSet &minutes)
{
    if (minutes.isEmpty())
        return Tr::tr("never");
    if (minutes.longestStretch() == minutesPerWeek)
        return Tr::tr("all week");
    if (const std::optional<Span> pause = onlyBreakOf(minutes))
        return Tr::tr("except %1", "all week but for a short time").arg(describeSpan(*pause));
    WindowList list;
    list.windows = windowsFor(minutes);
    std::ranges::stable_partition(list.windows, &TimeWindow::isDaily);
    return describeWindows(list);
}

QString describeCondition(const Condition &condition)
{
    if (condition.isSimple())
        return describeWindows(condition.terms().front());
    if (condition.isValid() && std::ranges::none_of(condition.terms(), &WindowList::isZoned))
        return describeMinutes(condition.activity().minutes(0));
    return Tr::tr("while %1 holds").arg(toText(simplified(condition.text().substr(0, 200))));
}

QString describeBranch(const Tree &tree, int branch)
{
    const Condition *condition = tree.branches[branch].condition;
    if (!condition)
        return Tr::tr("at all other times");
    const QString own = describeCondition(*condition);
    const Activity asked = tree.branches[tree.branches[branch].parent].activity & condition->activity();
    return asked.exceeds(tree.branches[branch].activity) == Overlap::Never
               ? own
               : Tr::tr("%1 (unless an earlier branch holds)").arg(own);
}

QString describeBranchPath(const Tree &tree, int branch, int within)
{
    if (branch <= within)
        return {};
    const QString outer = describeBranchPath(tree, tree.branches[branch].parent, within);
    return outer.isEmpty() ? describeBranch(tree, branch)
                           : Tr::tr("%1, and within that %2").arg(outer, describeBranch(tree, branch));
}

QString listText(QStringList items, int most)
{
    if (items.size() > most) {
        const int more = int(items.size()) - most + 1;
        items = items.first(most - 1) << Tr::tr("%n more", nullptr, more);
    }
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return Tr::tr("%1 and %2").arg(items.join(", "), last);
}

QString withoutGaps(QString sentence)
{
    static const QRegularExpression gap(R"(,? +(?=[.,](?: |$))| +(?= ))");
    return sentence.remove(gap);
}

QString inQuotes(const QString &name)
{
    return Tr::tr("“%1”").arg(name);
}

QString capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace lsb
