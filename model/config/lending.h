#pragma once

#include "parser/values.h"

namespace lsb {

/// The terms on which a pool lends what its owners leave idle. It points into the text.
struct Lending {
    bool isRead = true;
    /// The queues that may borrow, as a list of names. Empty if nothing is lent.
    std::string borrowers = {};
    /// Those of them that the longest run and the buffer do not hold for. Sorted.
    std::vector<std::string_view> exempt = {};
    std::optional<std::int64_t> longestMinutes = {};
    /// What stays idle, as it is written. Empty for nothing.
    std::string_view buffer = {};
    /// Nothing is lent while an owner waits.
    bool closesOnDemand = false;

    static Lending of(std::string_view loanPolicies);

    bool lends() const { return !borrowers.empty(); }
    Amount bufferAmount() const { return parseAmount(buffer).value_or(Amount()); }
    bool operator==(const Lending &) const = default;
};

} // namespace lsb
