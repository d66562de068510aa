#pragma once

#include "parser/text.h"

#include <QVarLengthArray>

#include <span>

namespace lsb {

// Small parsers for the structured values. Each keeps views of what it read, so that a finding can
// point at one part and an edit can leave the others as they are spelled.

/// A number of 0 or more, as in 40, 0.5, 80%, 10GB or !.
struct Amount {
    /// Exact arithmetic on shares works in these fractions of one.
    static constexpr std::int64_t scale = 1'000'000'000;

    std::int64_t whole = 0;
    /// The digits after the point, times `scale`.
    std::int64_t fraction = 0;
    bool hasPoint = false;
    bool isCpuCount = false;
    /// Whatever follows the number.
    std::string_view suffix;

    bool isPercent() const { return suffix == "%"; }
    bool isPlain() const { return !hasPoint && !isCpuCount && suffix.empty(); }
    bool exceeds(std::int64_t limit) const { return whole > limit || (whole == limit && fraction > 0); }
    std::pair<std::int64_t, std::int64_t> magnitude() const { return {whole, fraction}; }
    /// This many percent of a number, rounded down, without floating point.
    std::int64_t percentOf(std::int64_t size) const;
};

std::optional<Amount> parseAmount(std::string_view text);

struct ListedName {
    std::string_view text;
    /// Without the ~.
    std::string_view name;

    bool isExcluded() const { return text.size() != name.size(); }
};

using ListedNames = QVarLengthArray<ListedName, 4>;

ListedNames parseNames(std::string_view text);
/// Whether the list has the word "all" among what it includes.
bool namesAll(std::span<const ListedName> list);
/// Whether the name stands for hosts that are leased from another cluster.
bool isRemoteHost(std::string_view name);

/// [name,amount]
struct Pair {
    std::string_view text;
    std::string_view name;
    std::string_view amount;
};

struct PairList {
    std::vector<Pair> pairs;
    /// The first part that is no pair. Empty if all is well.
    std::string_view malformed;
};

PairList parsePairs(std::string_view text);

enum class PoolUnit { Slots, Hosts, Package, Resource };

struct PoolType {
    PoolUnit unit = PoolUnit::Slots;
    std::string_view resource;
    std::string_view packageSlots;
    std::string_view packageMemory;

    auto operator<=>(const PoolType &) const = default;
};

std::optional<PoolType> parsePoolType(std::string_view text);

enum class LoanWord { Queues, CloseOnDemand, Duration, IdleBuffer, Retain };

struct LoanClause {
    LoanWord word;
    std::string_view text;
    std::string_view keyword;
    /// Between the brackets.
    std::string_view argument;
};

struct LoanPolicy {
    std::vector<LoanClause> clauses;
    /// The first part that is no valid clause. Empty if all is well.
    std::string_view malformed;

    const LoanClause *find(LoanWord word) const;
};

LoanPolicy parseLoanPolicy(std::string_view text);
std::string_view spelling(LoanWord word);

} // namespace lsb
