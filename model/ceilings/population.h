#pragma once

#include "model/ceilings/reach.h"
#include "model/queries/jobmatcher.h"
#include "model/rules/snapshot.h"

#include <memory>

namespace lsb {

/// One state of the files, or two that are compared.
using Sides = std::vector<const Snapshot *>;

/// Each user, or each name of another kind, that some file mentions. They go by numbers.
class Population
{
public:
    /// Stands for every name that no file mentions, and is called *.
    static constexpr int stranger = 0;

    /// The snapshots must outlive it.
    Population(Domain domain, const Sides &sides);

    Domain domain() const { return m_domain; }
    int size() const { return int(m_names.size()); }
    std::string_view nameOf(int member) const { return m_names[member]; }
    /// A name that Explain would treat as it does the member.
    std::string_view askedAs(int member) const;
    /// Whom a word of a list brings in. The work grows with those who differ from the stranger, and not with all.
    Reach reachOf(int side, std::string_view word) const;
    /// Those whom the group holds for sure.
    std::vector<int> membersOf(int side, const NameSpace::Group &group) const;

private:
    /// How the members are found in the cluster of one side.
    struct Index {
        const Cluster *cluster;
        JobMatcher matcher;
        std::vector<std::vector<int>> byId = {};
        /// Those without an id.
        std::unordered_multimap<std::string, int> byKey = {};
        /// Hosts that no file lists, but a group may hold all the same.
        std::map<int, JobMatcher> outsiders = {};
    };

    std::string keyOf(const Cluster &cluster, std::string_view name) const;
    bool isOneName(const Sides &sides, std::string_view word) const;
    void gather(const Sides &sides);
    void addIndex(const Cluster &cluster);
    std::vector<int> candidatesFor(const Index &index, std::string_view word) const;

    Domain m_domain;
    std::vector<std::string_view> m_names{"*"};
    /// Sides with the same cluster share one.
    std::vector<std::shared_ptr<Index>> m_indexes;
    std::unordered_multimap<std::string, int> m_hostsByLabel;
};

} // namespace lsb
