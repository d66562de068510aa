#include "model/structure/entry.h"

#include "parser/cells.h"

#include <span>

namespace lsb {

bool Value::isFilled() const
{
    const bool isPlain = !text.empty() && (isLetter(text.front()) || isDigit(text.front()));
    return state != State::Missing && (isPlain || !cellContent(text).empty());
}

int Header::columnOf(const KeySpec *spec) const
{
    const auto column = std::ranges::find(columns, spec, &Column::spec);
    return column == columns.end() ? -1 : int(column - columns.begin());
}

std::vector<const Value *> Entry::valuesOf(const KeySpec *spec) const
{
    std::vector<const Value *> found;
    for (const Value &value : values) {
        if (value.spec == spec)
            found.push_back(&value);
    }
    return found;
}

const Value *Entry::find(Key key) const
{
    Q_ASSERT(key != Key::Other);
    const auto value = std::ranges::find(values, key, &Value::key);
    return value == values.end() ? nullptr : &*value;
}

Activity Entry::activityOf(Key key, bool (*test)(const Value &)) const
{
    Activity result = Activity::never();
    for (const Value &value : valuesOf(key)) {
        if (!test || test(value))
            result = result | value.activity;
    }
    return result;
}

bool Entry::mayHide(const KeySpec *spec) const
{
    const auto isMisspelling = [&](const Value &value) {
        return !value.spec && nearestKey(kind, value.keyText) == spec;
    };
    return incomplete || broken || (spec && std::ranges::any_of(values, isMisspelling));
}

std::vector<const Value *> Entry::valuesAt(int minute, int clusterOffset) const
{
    std::vector<const Value *> active;
    for (const Value &value : values) {
        if (value.activity.minutes(clusterOffset).contains(minute))
            active.push_back(&value);
    }
    return lastOfEachKey(active);
}

std::vector<const Value *> lastOfEachKey(const std::vector<const Value *> &values)
{
    std::vector<const Value *> last;
    std::unordered_map<std::string_view, std::size_t> positions;
    for (const Value *value : values) {
        if (value->state == Value::State::Missing)
            continue;
        const auto [position, isNew] = positions.try_emplace(value->keyName(), last.size());
        if (isNew)
            last.push_back(value);
        else
            last[position->second] = value;
    }
    return last;
}

bool isNameOf(const Entry &entry, const Value &value)
{
    return entry.kind == SectionKind::Unknown ? sameWord(value.keyText, "NAME")
                                              : value.key() == sectionSpec(entry.kind).nameKey;
}

} // namespace lsb
