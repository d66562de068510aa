#pragma once

#include "parser/activity.h"
#include "parser/zones.h"

#include <QDateTime>
#include <QTimeZone>

namespace lsb {

/// A time on the cluster's clocks.
struct Moment {
    int minuteOfWeek = 0;
    /// The cluster's, in minutes.
    int utcOffset = 0;
    /// Nobody has named the cluster's zone, and the desktop's stands in for it.
    bool isZoneGuessed = false;

    bool operator==(const Moment &) const = default;
    bool isIn(const Activity &activity) const { return activity.minutes(utcOffset).contains(minuteOfWeek); }

    static Moment of(const QDateTime &time)
    {
        // Qt's Sunday is 7 and LSF's is 0.
        return {time.date().dayOfWeek() % 7 * minutesPerDay + time.time().hour() * 60 + time.time().minute(),
                clusterOffsetOf(time.offsetFromUtc() / 60, time.timeZoneAbbreviation().toStdString())};
    }
};

} // namespace lsb
