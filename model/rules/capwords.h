#pragma once

#include "model/limits/ceilingtable.h"

namespace lsb {

// Every phrase about amounts and the caps that set them, for the window and the command line alike.

/// "2,000"
QString countText(qint64 count);
/// "2,000", "500 GB", "90%", "∞"
QString numberText(std::string_view resource, double amount);
/// "2,000 slots", "12 simlic", "no limit"
QString amountText(std::string_view resource, double amount);
QString arrowText(const QString &before, const QString &after);
/// "Slots", or the name of a shared resource.
QString resourceLabel(std::string_view resource);
/// "Users", "Queues"
QString domainLabel(Domain kind);
/// "always", "daily 08:00 to 18:00"
QString whenText(const WeekSet &minutes);
/// For the place that a sentence has for its time. Empty for the whole week, so it needs withoutGaps().
QString timePhrase(const WeekSet &minutes);
/// For a cell or a row: the time behind a comma, or empty for the whole week.
QString timeSuffix(const WeekSet &minutes);

/// A limit's name, or "QJOB_LIMIT of long".
QString titleOf(const Cap &cap);
/// "lsb.queues:12"
QString locationOf(const Cap &cap);
QString amountText(const Cap &cap);
/// Whether its counter is shared or personal.
QString counterText(const Cap &cap);
/// Why it may not hold, and what would settle that. Empty if it is certain.
QString doubtText(const Cap &cap);
/// "“each” and UJOB_LIMIT of long in lsb.queues"
QString sourcesText(const std::vector<const Cap *> &caps, int mostNamed = 3);
/// "160 slots, by “short_day”"
QString describe(const Ceiling &ceiling, std::string_view resource);
/// "160", "barred", "no limit"
QString cellText(const Ceiling &ceiling, std::string_view resource);
/// "≤ 50" where that much is proved, and "50?" where it may be more.
QString withDoubt(const Ceiling &ceiling, const QString &amount);

/// For an answer that hangs on the zone, where nobody has named that.
QString guessedZoneText();

} // namespace lsb
