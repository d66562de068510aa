#pragma once

#include "model/ceilings/population.h"

#include <set>

namespace lsb {

/// The names of one kind, sorted into classes that no limit, cap or bar tells apart. Class 0 has the stranger.
class NameClasses
{
public:
    NameClasses(Domain domain, const Sides &sides);

    const Population &population() const { return m_population; }
    int size() const { return int(m_members.size()); }
    int classOf(int member) const { return m_classOf[member]; }
    const std::vector<int> &membersOf(int number) const { return m_members[number]; }
    /// Sorted.
    std::vector<int> membersOf(const std::vector<int> &classes) const;

    /// The classes that a list holds. It must be a limit's, a bar's or the group of a wide row.
    const Reach *reachOf(int side, std::string_view list);
    /// Equal ones get the same address.
    const Reach *kept(Reach reach);

private:
    void tellApart(const Reach &reach);
    void noteList(int side, std::string_view list);
    void noteOtherFiles(int side, const Cluster &cluster);
    void number();

    Population m_population;
    std::vector<int> m_classOf;
    int m_nextClass = 1;
    std::vector<std::vector<int>> m_members;
    /// For each side.
    std::vector<std::unordered_map<std::string_view, Reach>> m_words;
    std::vector<std::unordered_map<std::string_view, const Reach *>> m_lists;
    std::set<Reach> m_kept;
};

} // namespace lsb
