#include "model/edit/amountinput.h"

#include "model/base/tr.h"
#include "model/meaning/validity.h"

#include <QRegularExpression>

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

SheetAmount readSheetAmount(ValueKind kind, const QString &cell)
{
    static const QRegularExpression ambiguous(R"(^[1-9]\d{0,2}[.,]\d{3}(?![\d.,]))");
    static const QRegularExpression whole(
        R"(^(\d+|\d{1,3}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?( ?[%A-Za-z]*)$)");
    const QString text = cell.simplified();
    if (kind == ValueKind::SlotsPerCpu)
        return {QString(text).replace(',', '.').toStdString()};
    if (text.contains(ambiguous))
        return {{}, Tr::tr("%1 may have a separator of thousands or decimals. Write the number without it.").arg(text)};
    const QRegularExpressionMatch match = whole.match(text);
    if (!match.hasMatch())
        return {text.toStdString()};
    return {(match.captured(1).remove(match.captured(2)) + match.captured(3)).toStdString()};
}

} // namespace lsb
