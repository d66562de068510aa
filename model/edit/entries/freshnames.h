#pragma once

#include "model/structure/structure.h"

#include <map>

namespace lsb {

/// Hands out names that no entry of a kind has yet.
class FreshNames
{
public:
    FreshNames(const Structure &structure, SectionKind kind);

    /// Counts the names of another file as taken too.
    void avoid(const Structure &structure, SectionKind kind);
    /// The name with the next free number at its end, such as cap_2.
    std::string after(std::string_view name);

    /// The name itself if it is free.
    std::string like(const std::string &name);

private:
    std::set<std::string> m_taken;
    /// For each stem, the number to try next.
    std::map<std::string, int> m_next;
    int m_longest;
};

} // namespace lsb
