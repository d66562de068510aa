#pragma once

#include "model/base/codec.h"

namespace lsb {

/// The changed lines with three around them, in the unified format. Empty if the bytes are the same.
QString lineDiff(std::string_view before, std::string_view after, const Codec &codec);

/// The same byte for byte, with the heading that patch and git apply need.
QByteArray patchOf(const QString &path, std::string_view before, std::string_view after);

} // namespace lsb
