#include "model/pools/allocation.h"

#include "model/base/codec.h"
#include "model/base/tr.h"

#include <ranges>

namespace lsb {

Distribution Distribution::parse(std::string_view text)
{
    const PairList list = parsePairs(text);
    if (list.pairs.empty() && trimmed(list.malformed).empty())
        return {{}, Tr::tr("There are no shares. Write them as [class,10] or [class,25%].")};
    const auto malformed = [](std::string_view part) {
        return Distribution{
            {}, Tr::tr("\"%1\" is not a share such as [class,10] or [class,25%].").arg(toText(part.substr(0, 100)))};
    };
    Distribution distribution;
    for (const Pair &pair : list.pairs) {
        std::optional<Amount> amount = parseAmount(pair.amount);
        if (!amount || !(amount->isPlain() || amount->isPercent()))
            return malformed(pair.text);
        if (amount->exceeds(amount->isPercent() ? 100 : largestPool))
            return {{},
                    (amount->isPercent() ? Tr::tr("The share of %1 is over 100%.")
                                         : Tr::tr("The share of %1 is too large."))
                        .arg(toText(pair.name))};
        // The result outlives the text.
        amount->suffix = amount->isPercent() ? "%" : "";
        distribution.shares.push_back({std::string(pair.name), std::string(pair.amount), *amount});
    }
    return list.malformed.empty() ? distribution : malformed(list.malformed);
}

Amount Distribution::percents() const
{
    qint64 sum = 0;
    for (const Share &share : shares)
        sum += share.amount.isPercent() ? share.amount.whole * Amount::scale + share.amount.fraction : 0;
    return {sum / Amount::scale, sum % Amount::scale};
}

qint64 Distribution::fixedTotal() const
{
    qint64 sum = 0;
    for (const Share &share : shares)
        sum += share.amount.isPercent() ? 0 : share.amount.whole;
    return sum;
}

bool Distribution::isMixed() const
{
    const auto percent = std::ranges::count_if(shares, [](const Share &share) { return share.amount.isPercent(); });
    return percent > 0 && percent < std::ssize(shares);
}

Allocation Allocation::of(const Distribution &distribution, qint64 size)
{
    Allocation result{size, {}, distribution.percents().percentOf(size)};
    result.guaranteed = result.remainder + distribution.fixedTotal();
    for (const Share &share : distribution.shares) {
        result.parts.push_back({share.amount.isPercent() ? share.amount.percentOf(size) : share.amount.whole});
        result.remainder -= share.amount.isPercent() ? result.parts.back().base : 0;
    }
    qint64 left = result.remainder;
    for (std::size_t i = 0; left > 0; ++i) {
        if (!distribution.shares[i].amount.isPercent())
            continue;
        result.parts[i].extra = 1;
        --left;
    }
    return result;
}

qint64 packagesPerHost(const PoolType &type, qint64 slotCount, qint64 memory)
{
    const qint64 slotsEach = wholeNumber(type.packageSlots).value_or(0);
    const qint64 memoryEach = wholeNumber(type.packageMemory).value_or(0);
    if (slotsEach == 0)
        return memoryEach == 0 ? slotCount : memory / memoryEach;
    return memoryEach == 0 ? slotCount / slotsEach : std::min(slotCount / slotsEach, memory / memoryEach);
}

} // namespace lsb
