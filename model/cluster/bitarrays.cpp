#include "model/cluster/bitarrays.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>

namespace lsb {

bool isWithin(const QBitArray &inner, const QBitArray &outer)
{
    Q_ASSERT(inner.size() == outer.size());
    const auto hasNoMore = [](char in, char out) { return (in & ~out) == 0; };
    return std::equal(inner.bits(), inner.bits() + (inner.size() + 7) / 8, outer.bits(), hasNoMore);
}

std::vector<int> positionsUnlike(const QBitArray &bits, bool usual, std::size_t most)
{
    constexpr int byteBits = 8;
    constexpr int wordBits = 64;
    std::vector<int> positions;
    const int size = int(bits.size());
    for (int first = 0; first < size && positions.size() < most; first += wordBits) {
        const char *bytes = bits.bits() + first / byteBits;
        std::array<char, wordBits / byteBits> last{};
        if (size - first < wordBits) {
            std::copy_n(bytes, (size - first + byteBits - 1) / byteBits, last.begin());
            bytes = last.data();
        }
        quint64 rest = qFromLittleEndian<quint64>(bytes) ^ (usual ? ~0ULL : 0);
        for (; rest != 0 && first + std::countr_zero(rest) < size; rest &= rest - 1)
            positions.push_back(first + std::countr_zero(rest));
    }
    positions.resize(std::min(positions.size(), most));
    return positions;
}

} // namespace lsb
