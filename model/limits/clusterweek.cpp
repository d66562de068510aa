#include "model/limits/clusterweek.h"

#include "parser/zones.h"

namespace lsb {

ClusterWeek::ClusterWeek(QDate date, const QTimeZone &zone, Qt::DayOfWeek firstDay, bool isZoneGuessed)
    : m_firstDate(date.addDays(-((date.dayOfWeek() - firstDay + 7) % 7))), m_zone(zone), m_isZoneGuessed(isZoneGuessed)
{
    const QDateTime start = m_firstDate.startOfDay(zone);
    const QDateTime wallStart = m_firstDate.startOfDay(QTimeZone::utc());
    int begin = 0;
    int offset = clusterOffsetOf(start.offsetFromUtc() / 60, start.timeZoneAbbreviation().toStdString());
    for (const QTimeZone::OffsetData &change : zone.transitions(start.addSecs(1), start.addDays(8))) {
        const int end = int((wallStart.secsTo(change.atUtc) + zone.offsetFromUtc(change.atUtc.addSecs(-1))) / 60);
        if (end >= minutesPerWeek)
            break;
        m_parts.push_back({WeekSet({{origin() + begin, origin() + end}}), offset});
        begin = end;
        offset = clusterOffsetOf(change.offsetFromUtc / 60, change.abbreviation.toStdString());
    }
    m_parts.push_back({WeekSet({{origin() + begin, origin() + minutesPerWeek}}), offset});
}

ClusterWeek::ClusterWeek(Moment moment)
    : m_firstDate(2026, 1, 4), m_zone(moment.utcOffset * 60), m_isZoneGuessed(moment.isZoneGuessed),
      m_parts{{WeekSet::wholeWeek(), moment.utcOffset}}
{
}

WeekSet ClusterWeek::minutesOf(const Activity &activity) const
{
    return resolve([&](int offset) { return activity.minutes(offset); });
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
