#pragma once

#include "model/limits/names.h"

#include <algorithm>
#include <vector>

namespace lsb {

/// Numbers of classes, sorted.
using Classes = std::vector<int>;

/// The classes that one set of names holds.
struct ClassSet {
    Classes listed;
    /// It holds all but those that are listed.
    bool isComplement = false;

    bool holds(int number) const { return std::ranges::binary_search(listed, number) != isComplement; }
};

/// The names of one class that some question is about.
struct ClassPart {
    int number;
    /// How many they are, which may be infinite.
    double size;
};

/// All names of one kind, sorted into classes that none of some sets tells apart. The work grows with the names that
/// the sets mention, and not with all.
class NameClasses
{
public:
    NameClasses() = default;
    explicit NameClasses(std::span<const Names *const> sets);

    int size() const { return int(m_members.size()); }
    /// For the set at this position.
    const ClassSet &heldBy(int set) const { return m_held[set]; }
    int classOf(int id) const;
    /// In the order of their numbers.
    std::vector<ClassPart> partsOf(const Names &names) const;
    /// Those of the names that are in one of the classes.
    Names namesIn(const Classes &classes, const Names &names) const;

private:
    bool isMentioned(int id) const { return id < std::ssize(m_positions) && m_positions[id] >= 0; }
    void numberMentioned(std::span<const Names *const> sets);
    std::vector<int> listedPositionsOf(const Names &set) const;

    /// The names that are told apart, sorted. Those with index 0 stand for all others of their sort.
    std::vector<int> m_ids;
    /// By id, where it is in m_ids, or -1.
    std::vector<int> m_positions;
    std::array<std::vector<int>, Names::sortCount> m_positionsBySort;
    std::vector<int> m_classAt;
    std::vector<QList<int>> m_members;
    std::vector<ClassSet> m_held;
};

} // namespace lsb
