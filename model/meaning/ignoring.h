#pragma once

#include "model/meaning/meaning.h"

namespace lsb {

/// Whether a key that is written so caps something, for all we know.
bool mayBeResource(const KeySpec *spec, std::string_view written);
/// Whether LSF uses the value only together with PER_HOST.
bool needsPerHost(const Value &value);
/// When the limit has a key that may cap something. Nothing if it has none at all.
std::optional<Activity> timeWithResource(const Entry &limit);

} // namespace lsb
