#pragma once

#include "model/structure/annotations.h"

namespace lsb {

/// A key with its value, however it is spaced. An empty text is no value.
struct Setting {
    const KeySpec *key = nullptr;
    std::string text;

    static Setting of(const Value &value);
    static Setting of(SectionKind kind, const Assignment &written);

    /// To have no value is the same for a key and its twin.
    bool operator==(const Setting &other) const { return text == other.text && (text.empty() || key == other.key); }
    /// Such as "SLOTS = 4", with a dash for no value.
    std::string spell() const;
};

/// What the comment above a temporary value says.
struct EndTerm {
    QDate lastDay;
    Setting then;
    /// Unknown in the comments that 2.0 wrote.
    std::optional<Setting> now;
    /// See EndDate::layout.
    std::string layout = {};

    /// The mark's key must be known.
    static EndTerm of(const EndDate &mark);

    bool operator==(const EndTerm &) const = default;
    /// The comment without its #.
    std::string spell() const;
};

/// One key of an entry in one #if branch, with its end dates. A short change on top of a long one gives it two.
struct TemporaryValue {
    const Entry *entry;
    /// Of a pair of twins, the one that counts its names together.
    const KeySpec *key;
    int branch;
    /// From the bottom up, which is the order in which they end.
    std::vector<const EndDate *> marks;
    /// None if the key is not set, and several if it has been given a schedule since.
    std::vector<const Value *> values;

    /// Those of `values`, each once. One without a text if there are none.
    std::vector<Setting> settings() const;
    /// Of the marks that are not outdated.
    std::vector<EndTerm> terms() const;
};

/// The key that stands for a key and its twin.
const KeySpec *firstOfPair(const KeySpec *key);
/// Marks with an unknown key or without a date are left out.
std::vector<TemporaryValue> temporaryValuesOf(const Structure &structure, const Entry &entry);
/// Sets EndDate::isOutdated.
void findOutdatedMarks(Structure &structure);

} // namespace lsb
