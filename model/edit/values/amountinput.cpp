#include "model/edit/values/amountinput.h"

#include "model/base/codec.h"
#include "model/base/tr.h"
#include "model/meaning/validity.h"
#include "model/structure/timewords.h"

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

QString unknownUnitReason(const Meaning &meaning)
{
    if (meaning.cluster->unit)
        return Tr::tr("Only lsf.conf tells the unit of TMP, so nothing is converted. Give the plain number.");
    return Tr::tr("The cluster's unit of memory is not known, so nothing is converted. Name it with --unit, or in the "
                  "status bar.");
}

AmountInput readTypedAmount(const Meaning &meaning, const KeySpec &key, std::string_view typed, std::string_view old)
{
    std::string tidy(typed);
    if (const auto number = wholeNumber(typed);
        number && *number <= 100 && formOf(key.kind, old) == AmountForm::Percent)
        tidy += '%';
    // Between digits, a blank may be a slip or a separator of thousands. Before a unit it is neither.
    if (!typed.empty() && !isDigit(typed.back()))
        std::erase_if(tidy, isBlank);
    if (key.kind == ValueKind::SlotsPerCpu)
        std::ranges::replace(tidy, ',', '.');
    if (formOf(key.kind, tidy))
        return {tidy};
    const auto refused = [&](const QString &objection) { return AmountInput{std::string(typed), objection}; };
    const QString shown = inQuotes(toText(typed).left(40));
    const std::optional<Amount> amount = parseAmount(tidy);
    const std::optional<MemoryUnit> given =
        amount && key.kind == ValueKind::Memory ? parseMemoryUnit(amount->suffix) : std::nullopt;
    if (!given)
        return refused(Tr::tr("%1 takes %2, not %3.").arg(key.name(), Tr::tr(expectedAmount(key.kind)), shown));
    const std::optional<MemoryUnit> unit = meaning.knownUnitOf(key.key);
    if (!unit)
        return refused(unknownUnitReason(meaning));
    if (const std::optional<std::int64_t> converted = convertMemory(*amount, *given, *unit))
        return {std::to_string(*converted)};
    return refused(Tr::tr("%1 is no whole number of %2 that LSF can hold.").arg(shown, toText(spelling(*unit))));
}

AmountInput readSheetAmount(const Meaning &meaning, const KeySpec &key, const QString &cell,
                            std::optional<MemoryUnit> columnUnit)
{
    static const QRegularExpression grouped(
        R"(^([1-9]\d{0,2}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?( ?[%A-Za-z]*)$)");
    static const QRegularExpression plain(R"(^(\d+)()(?:[.,](\d+))?( ?[%A-Za-z]*)$)");
    // Accounting formats print 0 so.
    const QString text = cell == " - " ? "0" : cell.simplified();
    if (text == "-")
        return {{}, Tr::tr("A dash with a blank beside it may mean 0 or none. Write 0, or a bare dash.")};
    static const QRegularExpression scientific(R"(^[\d.,]+E[+-]\d+$)");
    if (text.contains(scientific))
        return {{},
                Tr::tr("%1 is in scientific format, which may have cut digits off. Give the workbook itself, or plain "
                       "numbers.")
                    .arg(text)};
    QRegularExpressionMatch match = grouped.match(text);
    if (match.hasMatch() && key.kind == ValueKind::SlotsPerCpu)
        return {{}, Tr::tr("%1 may have a separator of thousands or decimals. Write the number without it.").arg(text)};
    if (!match.hasMatch())
        match = plain.match(text);
    if (!match.hasMatch())
        return readTypedAmount(meaning, key, text.toStdString());
    QString number = match.captured(1).remove(match.captured(2));
    static const QRegularExpression lastZeros("0+$");
    if (const QString decimals = match.captured(3).remove(lastZeros); !decimals.isEmpty())
        number += '.' + decimals;
    const bool takesColumnUnit = columnUnit && match.captured(4).isEmpty();
    return readTypedAmount(meaning, key,
                           number.toStdString().append(takesColumnUnit ? std::string(spelling(*columnUnit))
                                                                       : match.captured(4).toStdString()));
}

std::optional<std::string> steppedAmount(std::string_view text, int step)
{
    const std::optional<Amount> amount = parseAmount(text);
    if (!amount || amount->hasPoint || amount->isCpuCount)
        return std::nullopt;
    return std::to_string(std::max<std::int64_t>(0, amount->whole + step)).append(amount->suffix);
}

std::vector<MemoryUnit> typableUnitsOf(const Meaning &meaning, const KeySpec &key)
{
    const std::optional<MemoryUnit> own = meaning.knownUnitOf(key.key);
    if (!own)
        return {};
    std::vector<MemoryUnit> units{*own};
    for (const MemoryUnit unit : {MemoryUnit::MB, MemoryUnit::GB, MemoryUnit::TB}) {
        if (unit > *own)
            units.push_back(unit);
    }
    return units;
}

AmountParts partsOfMemory(const Meaning &meaning, const KeySpec &key, std::string_view text)
{
    if (formOf(key.kind, text) == AmountForm::Percent)
        return {std::string(text.substr(0, text.size() - 1)), "%"};
    const std::vector<MemoryUnit> units = typableUnitsOf(meaning, key);
    std::optional<std::int64_t> number = wholeNumber(text);
    if (units.empty() || !number || *number == 0)
        return {std::string(text), units.empty() ? "" : std::string(spelling(units.front()))};
    constexpr std::int64_t step = 1024;
    std::size_t position = 0;
    for (; position + 1 < units.size() && *number % step == 0; ++position)
        *number /= step;
    return {std::to_string(*number), std::string(spelling(units[position]))};
}

std::string withUnit(const std::string &typed, std::string_view unit)
{
    const std::optional<Amount> amount = parseAmount(typed);
    const bool isBare = amount && amount->suffix.empty() && !amount->isCpuCount;
    return isBare && (unit != "%" || !amount->exceeds(100)) ? typed + std::string(unit) : typed;
}

} // namespace lsb
