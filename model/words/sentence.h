#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// What the entry means, in plain words: one sentence, or one for each #if branch that changes it.
QStringList describeEntry(const Snapshot &snapshot, const Entry &entry);
/// "ada and ben", or "all users except cy" where `everything` is "all users".
QString namesText(std::string_view list, const QString &everything);
/// "40 slots", "500 GB of memory": one value of a limit's resource.
QString describeAmount(const Snapshot &snapshot, const Value &value);
/// "28 slots", "3 packages"
QString describeUnits(const PoolType &type, qint64 count);

} // namespace lsb
