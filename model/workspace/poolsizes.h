#pragma once

#include "model/rules/snapshot.h"
#include "model/workspace/preferences.h"

namespace lsb {

/// The hosts behind a pool of packages, where the user has described them.
struct HostShape {
    int hosts = 0;
    int slotCount = 0;
    int memory = 0;
};

struct PoolSize {
    enum class Origin { Assumed, Entered, FromHostShape, FromCluster };

    qint64 size = 100;
    Origin origin = Origin::Assumed;
    HostShape shape = {};
    /// What the cluster's files tell, whether or not the user has overridden it.
    std::optional<CountedSize> counted = {};

    /// The user has overridden a size that can be counted.
    bool isPinned() const { return counted && counted->size && origin != Origin::FromCluster; }
    bool isCertain() const
    {
        return origin != Origin::Assumed && (origin != Origin::FromCluster || counted->isCertain());
    }
};

/// The size of each pool of one file. They are the user's own, and never go into the file.
class PoolSizes
{
public:
    /// The snapshot must outlive it.
    PoolSizes(Preferences &preferences, QString path, const Snapshot &snapshot, Moment moment);

    /// The pasted output of bhosts and lshosts, which is kept with the file's settings.
    QString report() const { return m_preferences.ofFile(m_path, "bhosts").toString(); }
    void setReport(const QString &text) { m_preferences.setOfFile(m_path, "bhosts", text); }

    /// With the hosts of the report.
    const std::vector<Pool> &pools() const { return (m_reported ? *m_reported : m_snapshot.pools).at(m_moment); }
    /// The entry must be a live pool of the snapshot.
    const Pool &poolOf(const Entry &entry) const { return *std::ranges::find(pools(), &entry, &Pool::entry); }
    PoolSize of(const Pool &pool) const;
    void enter(const Entry &pool, qint64 size) { store(pool, {size}); }
    void enter(const Entry &pool, HostShape shape) { store(pool, {0, shape.hosts, shape.slotCount, shape.memory}); }
    void forget(const Entry &pool) { store(pool, {}); }

private:
    void store(const Entry &pool, const QList<qint64> &numbers);

    Preferences &m_preferences;
    QString m_path;
    QVariantMap m_stored;
    const Snapshot &m_snapshot;
    Moment m_moment;
    std::optional<Pools> m_reported;
};

} // namespace lsb
