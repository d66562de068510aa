#pragma once

#include "model/limits/cap.h"
#include "model/limits/nameclasses.h"

namespace lsb {

/// The kinds of consumer, and then the time.
constexpr int axisCount = int(consumerKinds.size()) + 1;
constexpr int timeAxis = axisCount - 1;

/// A cap as it bears on the jobs of one question.
struct Term {
    const Cap *cap;
    double amount;
    /// Which of the question's views heed it, one bit each.
    unsigned views;
    /// The classes that it counts. Null for all.
    std::array<const Classes *, axisCount> classes = {};
};

/// The tightest first. They point into one array that is sorted so.
using Terms = std::vector<const Term *>;

/// The most that some jobs can use together.
struct Sum {
    double amount = unlimited;
    /// The caps that it rests on.
    std::vector<const Cap *> by = {};
    /// False if the search was cut short, so that a lower amount may hold.
    bool isComplete = true;

    auto operator<=>(const Sum &) const = default;
};

/// The least of `bound` and the ceiling of the jobs of all classes. Of the kinds in `fixed` they have one name, which
/// all terms count. If the bound holds, the result rests on no cap.
Sum sumOf(const Terms &terms, std::span<const NameClasses> classes, Kinds fixed, double bound);

} // namespace lsb
