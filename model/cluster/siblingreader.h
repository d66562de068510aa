#pragma once

#include "model/cluster/clusterfiles.h"
#include "model/structure/structure.h"

namespace lsb {

/// A section or a table row of another file, whose keys we do not model.
class Record
{
public:
    Record(const Structure &structure, const Entry &entry) : m_structure(structure), m_entry(entry) {}

    /// The key's last value, or empty.
    std::string_view operator[](std::string_view key) const;
    /// Each value of the key, with the times at which no later one overrides it. The key must outlive the cluster.
    void forEach(std::string_view key,
                 const std::function<void(std::string_view, const Origin &, const Activity &)> &visit) const;
    const Activity &activity() const { return m_entry.activity; }
    bool isIn(std::string_view section) const { return sameWord(m_structure.sectionName(m_entry), section); }
    /// Adds those of its keys that the model does not hold.
    void noteUnjudged(const QString &file, UnjudgedKeys &unjudged) const;

    /// The queue, user, group or host that it is about, as written.
    std::string_view subject() const;
    /// The same without the @ of a group and, for a range, with each of its hosts.
    std::vector<std::string> names() const;

private:
    const Structure &m_structure;
    const Entry &m_entry;
};

/// Reads the other files of a cluster, and notes in it what could not be read, and why.
class SiblingReader
{
public:
    using Visitor = std::function<void(const Record &)>;

    SiblingReader(ClusterFiles found, const std::vector<PathMapping> &mappings, Cluster &cluster)
        : files(std::move(found)), m_mappings(mappings), m_cluster(cluster)
    {
    }

    /// These take a file's usual name.
    std::optional<QByteArray> contentOf(const QString &file);
    /// Returns whether the file was read whole.
    bool read(const QString &file, const Visitor &visit, std::shared_ptr<const Structure> *kept = nullptr);

    ClusterFiles files;

private:
    const std::vector<PathMapping> &m_mappings;

    Cluster &m_cluster;
};

/// Reads one of the cluster's files again, with what it includes and without the disk.
void readStructure(const Cluster &cluster, const Cluster::File &file, Structure &structure);

} // namespace lsb
