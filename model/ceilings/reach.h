#pragma once

#include "model/cluster/namespace.h"

namespace lsb {

/// To whom something applies: one answer for most, and a list of those who differ.
struct Reach {
    Applies fallback = Applies::No;
    /// Sorted by their number, and none with the fallback's answer.
    std::vector<std::pair<int, Applies>> exceptions = {};

    static Reach anyOf(const std::vector<const Reach *> &parts);
    /// With each answer replaced.
    Reach mapped(Applies (*replacement)(Applies)) const;
    Reach operator~() const;
    Reach operator&(const Reach &other) const;
    auto operator<=>(const Reach &) const = default;
};

} // namespace lsb
