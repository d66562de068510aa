#pragma once

#include "model/limits/termindex.h"

namespace lsb {

/// The names of one kind that a question is about, and how each set of an index stands to them.
class AskedNames
{
public:
    enum class Held : std::uint8_t { None, Some, All };

    AskedNames(const TermIndex::Axis &axis, const NameSet &asked);

    const Names &names() const { return m_names; }
    /// In the order of their numbers.
    const std::vector<ClassPart> &parts() const { return m_parts; }
    /// Null if none of the names is in the class.
    const ClassPart *partOf(int number) const;
    bool isOneName() const { return m_parts.size() == 1 && m_parts.front().size == 1; }

    Held heldBy(int set) const { return m_held[set]; }
    /// The finite sets that hold all of the names.
    const std::vector<int> &coveringSets() const { return m_covering; }
    /// The sets that hold only some.
    const std::vector<int> &cuttingSets() const { return m_cutting; }

private:
    /// Returns the sets that hold some of the names, or are not finite.
    std::vector<int> countClasses(const TermIndex::Axis &axis);

    Names m_names;
    std::vector<ClassPart> m_parts;
    std::vector<Held> m_held;
    std::vector<int> m_covering;
    std::vector<int> m_cutting;
};

} // namespace lsb
