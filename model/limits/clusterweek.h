#pragma once

#include "model/limits/moment.h"

#include <functional>

namespace lsb {

/// One week on the cluster's clocks. In a week with a clock change, its minutes have two UTC offsets.
/// An hour that the clocks run through twice counts as its first run.
class ClusterWeek
{
public:
    /// The week that holds the date.
    ClusterWeek(QDate date, const QTimeZone &zone, Qt::DayOfWeek firstDay, bool isZoneGuessed = false);
    /// Some week at the moment's offset.
    explicit ClusterWeek(Moment moment);

    bool isZoneGuessed() const { return m_isZoneGuessed; }
    Moment momentAt(int minuteOfWeek) const { return {minuteOfWeek, offsetAt(minuteOfWeek), m_isZoneGuessed}; }
    WeekSet minutesOf(const Activity &activity) const;

    /// Half a year later, when windows with a zone lie otherwise against the rest.
    ClusterWeek inOtherSeason() const { return {m_firstDate.addMonths(6), m_zone, Qt::Sunday, m_isZoneGuessed}; }

    QDate firstDate() const { return m_firstDate; }
    const QTimeZone &zone() const { return m_zone; }
    /// The minute of LSF's week with which this one starts.
    int origin() const { return m_firstDate.dayOfWeek() % 7 * minutesPerDay; }
    bool hasClockChange() const { return m_parts.size() > 1; }
    int offsetAt(int minuteOfWeek) const;
    /// Puts a set together from what it is at each of this week's offsets.
    WeekSet resolve(const std::function<WeekSet(int)> &minutesAt) const;

private:
    struct Part {
        WeekSet minutes;
        int offset;
    };

    QDate m_firstDate;
    QTimeZone m_zone;
    bool m_isZoneGuessed;
    std::vector<Part> m_parts;
};

} // namespace lsb
