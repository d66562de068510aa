#pragma once

#include "model/schema/schema.h"
#include "model/structure/entry.h"
#include "parser/values.h"

#include <optional>

namespace lsb {

// How the parts of a value are written. Views hand over the parts, and never spell LSF's syntax themselves. Each
// function keeps the spelling of the old text as far as the parts allow.

/// Writes new items in place of old ones, which must be views into the text, and keeps what stands around and between
/// them.
std::string respelled(std::string_view text, const std::vector<std::string_view> &oldItems,
                      const std::vector<std::string> &newItems);

/// The number that a limit's value has for a resource, as it is written. Empty if it has none.
std::string_view amountIn(const Value &value, std::string_view resource);
/// The value's text with another such number. It must have one.
std::string withAmount(const Value &value, std::string_view resource, std::int64_t amount);

/// One resource of a limit, or one share of a pool.
struct PairParts {
    std::string name;
    std::string amount;

    bool isEmpty() const { return name.empty() && amount.empty(); }
    /// Empty if the parts are. `oldItem` is empty for a new one.
    std::string text(std::string_view oldItem) const;
    /// Why they cannot be written for this kind of value, or empty.
    QString objection(ValueKind kind) const;
};

std::string spellPoolType(const PoolType &type, std::string_view oldText);

struct LoanParts {
    std::string queues;
    std::string duration;
    std::string buffer;
    bool closesOnDemand = false;

    /// Nothing for a text that the parts cannot represent.
    static std::optional<LoanParts> of(std::string_view text);
    /// Empty without queues.
    std::string text(std::string_view oldText) const;

private:
    std::optional<std::string> argumentOf(LoanWord word) const;
};

/// The usual condition of an #if: one list of windows, or the time outside it.
struct WindowsCondition {
    std::string windows;
    bool isNegated = false;

    /// Nothing for any other condition.
    static std::optional<WindowsCondition> of(std::string_view text);
};

std::string spellCondition(const WindowsCondition &condition);

/// The first and the last line of a section of this name.
std::pair<QString, QString> sectionFrame(const QString &name);

} // namespace lsb
