#pragma once

#include "model/limits/names.h"

#include <vector>

namespace lsb {

/// Numbers of classes, sorted.
using Classes = std::vector<int>;

/// Some names, sorted into classes that none of some sets tells apart. The work grows with the names that the sets
/// mention, and not with all.
class NameClasses
{
public:
    NameClasses() = default;
    NameClasses(Names all, std::span<const Names *const> sets);

    int size() const { return int(m_sizes.size()); }
    /// How many names the class has, which may be infinite.
    double sizeOf(int number) const { return m_sizes[number]; }
    /// Those that the set at this position holds.
    const Classes &heldBy(std::size_t set) const { return m_held[set]; }
    /// The id must be one of the names.
    int classOf(int id) const;
    Names namesOf(const Classes &classes) const;

private:
    std::vector<int> positionsOf(const Names &set) const;

    Names m_all;
    /// The names that are told apart, sorted. Those with index 0 stand for all others of their sort.
    std::vector<int> m_ids;
    std::vector<int> m_classAt;
    std::vector<QList<int>> m_members;
    std::vector<double> m_sizes;
    std::vector<Classes> m_held;
};

} // namespace lsb
