#include "model/structure/entry.h"

#include <span>

namespace lsb {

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

Activity Entry::inForce(const Value &value) const
{
    // Keeps a section with thousands of repeated keys from being quadratic.
    constexpr std::ptrdiff_t lookAhead = 64;
    const Value *end = &value + std::min(lookAhead, std::to_address(values.end()) - &value);
    Activity remaining = value.activity;
    for (const Value &later : std::span(&value + 1, end)) {
        if (later.spec == value.spec && later.state != Value::State::Missing
            && later.activity.overlaps(remaining) != Overlap::Never)
            remaining = remaining & ~later.activity;
    }
    return remaining;
}

bool Entry::mayHide(Key key) const
{
    return incomplete || broken || std::ranges::any_of(values, [&](const Value &value) {
               const KeySpec *meant = value.spec ? nullptr : nearestKey(kind, value.keyText);
               return meant && meant->key == key;
           });
}

std::vector<const Value *> Entry::valuesAt(int minute, int clusterOffset) const
{
    std::vector<const Value *> active;
    std::unordered_map<std::string_view, std::size_t> positions;
    for (const Value &value : values) {
        if (value.state == Value::State::Missing || !value.activity.minutes(clusterOffset).contains(minute))
            continue;
        const auto [position, isNew] = positions.try_emplace(value.keyName(), active.size());
        if (isNew)
            active.push_back(&value);
        else
            active[position->second] = &value;
    }
    return active;
}

bool isNameOf(const Entry &entry, const Value &value)
{
    return entry.kind == SectionKind::Unknown ? sameWord(value.keyText, "NAME")
                                              : value.key() == sectionSpec(entry.kind).nameKey;
}

} // namespace lsb
