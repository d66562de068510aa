#pragma once

#include <QBitArray>

#include <vector>

namespace lsb {

/// Both must have the same size.
bool isWithin(const QBitArray &inner, const QBitArray &outer);
/// The positions whose bit is not `usual`, or the first `most` of them.
std::vector<int> positionsUnlike(const QBitArray &bits, bool usual, std::size_t most = SIZE_MAX);

} // namespace lsb
