#include "model/edit/amountinput.h"

#include "model/meaning/validity.h"

namespace lsb {

std::optional<AmountForm> formOf(ValueKind kind, std::string_view text)
{
    if (text.empty())
        return AmountForm::Unset;
    if (!isValidAmount(kind, text))
        return std::nullopt;
    const Amount amount = parseAmount(text).value();
    if (amount.isCpuCount)
        return AmountForm::CpuCount;
    if (amount.isPercent())
        return AmountForm::Percent;
    return amount.exceeds(0) ? AmountForm::Number : AmountForm::Zero;
}

std::string tidiedAmount(ValueKind kind, std::string_view typed, MemoryUnit unit)
{
    std::string tidy(typed);
    // Between digits, a blank may be a slip or a separator of thousands. Before a unit it is neither.
    if (!typed.empty() && !isDigit(typed.back()))
        std::erase_if(tidy, isBlank);
    if (kind == ValueKind::SlotsPerCpu)
        std::ranges::replace(tidy, ',', '.');
    const std::optional<Amount> amount = parseAmount(tidy);
    const std::optional<MemoryUnit> given =
        amount && kind == ValueKind::Memory ? parseMemoryUnit(amount->suffix) : std::nullopt;
    if (const auto converted = given ? convertMemory(*amount, *given, unit) : std::nullopt)
        tidy = std::to_string(*converted);
    return formOf(kind, tidy) ? tidy : std::string(typed);
}

std::optional<std::string> steppedAmount(std::string_view text, int step)
{
    const std::optional<Amount> amount = parseAmount(text);
    if (!amount || amount->hasPoint || amount->isCpuCount)
        return std::nullopt;
    return std::to_string(std::max<std::int64_t>(0, amount->whole + step)).append(amount->suffix);
}

} // namespace lsb
