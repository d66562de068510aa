#pragma once

#include "model/cluster/cluster.h"
#include "model/limits/nameset.h"

#include <QHash>

#include <deque>
#include <memory_resource>

namespace lsb {

/// Gives ids to the names of one or two versions of a cluster, and works out whom their lists hold. The sets live as
/// long as it does. The texts that it is given must do so too. For one thread.
class NameTable
{
public:
    /// The newest comes last. `hosts` are added to it, so that a group with a pattern such as n* can hold them.
    explicit NameTable(std::vector<ClusterPointer> clusters, std::span<const std::string> hosts = {});

    const std::vector<ClusterPointer> &clusters() const { return m_clusters; }
    const NameSpace &spaceOf(const Cluster &cluster, Domain kind) const;

    const NameSet *list(const Cluster &cluster, Domain kind, std::string_view text);
    /// For a word that may not live as long.
    const Names &membersOfWord(const Cluster &cluster, Domain kind, std::string_view word)
    {
        return list(cluster, kind, copyOf(word))->listed;
    }
    /// For a text that is no list that we understand.
    const NameSet *unreadable(Domain kind, std::string_view text);
    /// A name in a question is one user or host, unless it is a group of the newest cluster.
    const NameSet *asked(Domain kind, std::string_view name);
    /// All that a job can have.
    const NameSet &any(Domain kind) const { return m_kinds[kind].any; }
    const NameSet *kept(NameSet &&set);

    int idOf(Domain kind, std::string_view name, Names::Sort sort = Names::One);
    /// For ids in the cluster's NameSpace.
    Names membersOf(const Cluster &cluster, Domain kind, std::span<const int> ids);
    /// For unlisted members, that of their group.
    std::string_view nameOf(Domain kind, int id) const;
    /// Those of the names that have an id of their own, and are one each.
    std::vector<int> knownAmong(Domain kind, const Names &names) const;

private:
    /// With its hash, so that neither a collision nor a growing table reads the text again.
    struct Key {
        explicit Key(std::string_view view) : hash(std::hash<std::string_view>()(view)), text(view) {}
        bool operator==(const Key &) const = default;
        friend std::size_t qHash(const Key &key) { return key.hash; }

        std::size_t hash;
        std::string_view text;
    };
    struct Kind {
        /// The names below this index are those of the newest cluster's NameSpace.
        int firstOwn = 1;
        std::vector<std::pair<std::string_view, Names::Sort>> names;
        /// For each sort.
        std::array<QHash<Key, int>, 3> ids;
        /// For each cluster.
        std::array<QHash<Key, const NameSet *>, 2> lists;
        /// By index, the sets of single names that no file can make a group.
        std::vector<const NameSet *> singles;
        NameSet any;
    };

    std::string_view copyOf(std::string_view text);
    const NameSet *single(Domain kind, std::string_view name);
    int idOfKey(Domain kind, std::string_view key, std::string_view name, Names::Sort sort);
    NameSet combined(const Cluster &cluster, Domain kind, std::span<const ListedName> names);
    NameSet word(const Cluster &cluster, Domain kind, std::string_view text);
    NameSet hostWord(const Cluster &cluster, std::string_view text);
    NameSet group(const Cluster &cluster, Domain kind, const NameSpace::Group &group);
    NameSet undecided(Domain kind, std::string_view text, const Names &sure = {});

    std::vector<ClusterPointer> m_clusters;
    std::optional<NameSpace> m_hosts;
    ByKind<Kind> m_kinds;
    std::pmr::monotonic_buffer_resource m_room;
    std::pmr::deque<NameSet> m_sets{&m_room};
};

} // namespace lsb
