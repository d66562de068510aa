#pragma once

#include "model/rules/snapshot.h"

namespace lsb {

/// The slots of the limits among these entries, added up. Nothing unless there are several, and each that caps slots
/// has one number for all its jobs and all week.
std::optional<qint64> sumOfSlots(std::span<const Entry *const> entries);

} // namespace lsb
