#pragma once

#include "model/limits/nameset.h"

#include <optional>

namespace lsb {

/// Some counters, by the jobs that they count: one for all of them, or one for each name of the kinds in `each`. The
/// names go by the ids of a NameTable.
struct Counters {
    /// Nothing for a kind of which any name will do.
    ByKind<std::optional<Names>> names = {};
    Kinds each = 0;

    bool countsEach(Domain kind) const { return (each & bitOf(kind)) != 0; }
    bool operator==(const Counters &other) const
    {
        return each == other.each && std::ranges::equal(names, other.names);
    }
};

} // namespace lsb
