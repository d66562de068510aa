#include "model/ask/sectionsum.h"

#include "parser/text.h"

namespace lsb {

std::optional<qint64> sumOfSlots(std::span<const Entry *const> entries)
{
    const auto countsEach = [](const Value &value) {
        return value.isFilled() && value.spec && value.spec->role == Role::EachConsumer;
    };
    qint64 sum = 0;
    int count = 0;
    for (const Entry *entry : entries) {
        if (entry->kind != SectionKind::Limit || !entry->isLive() || entry->isIgnored())
            continue;
        const Value *value = entry->find(Key::Slots);
        if (!value || !value->isFilled())
            continue;
        const std::optional<std::int64_t> number = wholeNumber(value->text);
        if (!number || !value->inForce.isAlways() || std::ranges::any_of(entry->values, countsEach))
            return std::nullopt;
        sum += std::min(*number, largestNumber);
        ++count;
    }
    return count > 1 ? std::optional(sum) : std::nullopt;
}

} // namespace lsb
