#include "model/schema/units.h"

#include "model/base/codec.h"
#include "model/base/tr.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace lsb {

constexpr std::array<std::string_view, 6> unitNames{"KB", "MB", "GB", "TB", "PB", "EB"};

std::optional<MemoryUnit> parseMemoryUnit(std::string_view text)
{
    for (std::size_t i = 0; i < unitNames.size() && !text.empty(); ++i) {
        const std::string_view rest = text.substr(1);
        if (toUpper(text.front()) == unitNames[i].front()
            && (rest.empty() || sameWord(rest, "B") || sameWord(rest, "iB")))
            return MemoryUnit(i + 1);
    }
    return std::nullopt;
}

std::string_view spelling(MemoryUnit unit)
{
    return unitNames[std::size_t(unit) - 1];
}

std::optional<std::int64_t> convertMemory(const Amount &amount, MemoryUnit from, MemoryUnit to)
{
    const double converted =
        std::ldexp(double(amount.whole) + double(amount.fraction) / Amount::scale, 10 * (int(from) - int(to)));
    if (converted > largestNumber || converted != std::floor(converted))
        return std::nullopt;
    return std::int64_t(converted);
}

QString memoryText(std::int64_t amount, MemoryUnit unit)
{
    for (; amount > 0 && amount % 1024 == 0 && unit < MemoryUnit::EB; unit = MemoryUnit(int(unit) + 1))
        amount /= 1024;
    return QLocale().toString(qint64(amount)) + ' ' + toText(spelling(unit));
}

QString durationText(std::int64_t minutes)
{
    if (minutes < 60)
        return Tr::tr("%1 min").arg(minutes);
    return minutes % 60 == 0 ? Tr::tr("%1 h").arg(minutes / 60)
                             : Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace lsb
