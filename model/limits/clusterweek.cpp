#include "model/limits/clusterweek.h"

namespace lsb {

ClusterWeek::ClusterWeek(QDate date, const QTimeZone &zone, Qt::DayOfWeek firstDay)
    : m_firstDate(date.addDays(-((date.dayOfWeek() - firstDay + 7) % 7))), m_zone(zone)
{
    const QDateTime start = m_firstDate.startOfDay(zone);
    const QDateTime wallStart = m_firstDate.startOfDay(QTimeZone::utc());
    int begin = 0;
    int offset = start.offsetFromUtc() / 60;
    for (const QTimeZone::OffsetData &change : zone.transitions(start.addSecs(1), start.addDays(8))) {
        const int end = int(wallStart.secsTo(change.atUtc) / 60) + offset;
        if (end >= minutesPerWeek)
            break;
        m_parts.push_back({WeekSet({{origin() + begin, origin() + end}}), offset});
        begin = end;
        offset = change.offsetFromUtc / 60;
    }
    m_parts.push_back({WeekSet({{origin() + begin, origin() + minutesPerWeek}}), offset});
}

int ClusterWeek::offsetAt(int minuteOfWeek) const
{
    return std::ranges::find_if(m_parts, [&](const Part &part) { return part.minutes.contains(minuteOfWeek); })->offset;
}

WeekSet ClusterWeek::resolve(const std::function<WeekSet(int)> &minutesAt) const
{
    if (!hasClockChange())
        return minutesAt(m_parts.front().offset);
    WeekSet result;
    for (const Part &part : m_parts)
        result = result | (minutesAt(part.offset) & part.minutes);
    return result;
}

} // namespace lsb
