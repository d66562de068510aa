#pragma once

#include "model/base/codec.h"

namespace lsb {

/// The changed lines with three around them, in the unified format. Empty if the bytes are the same.
QString lineDiff(std::string_view before, std::string_view after, const Codec &codec);

} // namespace lsb
