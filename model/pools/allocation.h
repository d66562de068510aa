#pragma once

#include "parser/values.h"

#include <QString>

namespace lsb {

/// The largest pool and the largest fixed share. Sums of many stay far within 64 bits.
constexpr qint64 largestPool = 1'000'000'000'000;

struct Share {
    std::string name;
    /// As written.
    std::string text;
    Amount amount;
};

struct Distribution {
    std::vector<Share> shares;
    /// Names the fault if the text is no distribution. There are no shares then.
    QString error;

    static Distribution parse(std::string_view text);
    /// The sum of the percentages.
    Amount percents() const;
    qint64 fixedTotal() const;
    /// IBM's text covers only lists that are all percentages or all numbers.
    bool isMixed() const;
};

/// What each class is guaranteed in a pool of some size, in exact arithmetic.
struct Allocation {
    struct Part {
        /// The share rounded down, or the fixed number.
        qint64 base = 0;
        /// 1 if the class gets one of the remainder.
        qint64 extra = 0;

        qint64 total() const { return base + extra; }
    };

    qint64 size = 0;
    std::vector<Part> parts;
    /// What rounding each percentage down has left over.
    qint64 remainder = 0;
    qint64 guaranteed = 0;

    static Allocation of(const Distribution &distribution, qint64 size);
    qint64 overcommitted() const { return std::max<qint64>(0, guaranteed - size); }
    qint64 unguaranteed() const { return std::max<qint64>(0, size - guaranteed); }
};

/// How many whole packages fit on one host. What the type does not ask for does not count.
qint64 packagesPerHost(const PoolType &type, qint64 slotCount, qint64 memory);

} // namespace lsb
