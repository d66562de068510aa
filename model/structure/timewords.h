#pragma once

#include "parser/tree.h"

#include <QDate>
#include <QString>

namespace lsb {

/// 0 is Sunday.
QString dayName(int day);
/// With the name of the month, so that it cannot be misread.
QString dateFormat();
QString dateText(QDate date);
/// 08:00
QString clockText(int minute);
/// Mon 08:00
QString weekTimeText(int minuteOfWeek);
/// "daily 08:00 to 18:00", with the same hours on days in a row said once.
QString describeWindows(const WindowList &list);
/// "Mon 08:00 to Fri 18:00", or "all week".
QString describeSpan(Span span);
/// Where the minutes are all week but for less than a day. That is easier to read than the rest.
std::optional<Span> onlyBreakOf(const WeekSet &minutes);
QString describeMinutes(const WeekSet &minutes);
/// In words where they are the same in every zone.
QString describeCondition(const Condition &condition);
/// When one branch holds, leaving aside the branches around it.
QString describeBranch(const Tree &tree, int branch);
/// With the branches around it, as far out as `within`. Empty for that one.
QString describeBranchPath(const Tree &tree, int branch, int within = rootBranch);
/// Drops the blank, and the comma, that a placeholder has left where it was filled with nothing.
QString withoutGaps(QString sentence);
/// Sets a name off from the words around it.
QString inQuotes(const QString &name);
QString capitalised(QString text);
/// "a, b and c", cut short after a few.
QString listText(QStringList items, int most = 6);

} // namespace lsb
