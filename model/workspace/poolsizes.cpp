#include "model/workspace/poolsizes.h"

#include "model/base/codec.h"
#include "model/pools/allocation.h"

namespace lsb {

PoolSizes::PoolSizes(Preferences &preferences, QString path, const Snapshot &snapshot, Moment moment)
    : m_preferences(preferences), m_path(std::move(path)), m_stored(preferences.ofFile(m_path, "poolSizes").toMap()),
      m_snapshot(snapshot), m_moment(moment)
{
    if (HostReport hosts = HostReport::parse(report().toStdString(), *snapshot.cluster); !hosts.isEmpty())
        m_reported.emplace(snapshot, std::move(hosts));
}

PoolSize PoolSizes::of(const Pool &pool) const
{
    const QVariantList numbers = m_stored.value(toText(pool.entry->name)).toList();
    const std::optional<CountedSize> &counted = pool.hosts;
    const PoolType type = pool.type.value_or(PoolType());
    if (numbers.size() == 1)
        return {std::clamp<qint64>(numbers[0].toLongLong(), 0, largestPool), PoolSize::Origin::Entered, {}, counted};
    if (numbers.size() == 4 && type.unit == PoolUnit::Package) {
        const HostShape shape{std::max(0, numbers[1].toInt()), std::max(0, numbers[2].toInt()),
                              std::max(0, numbers[3].toInt())};
        return {std::min(largestPool, shape.hosts * packagesPerHost(type, shape.slotCount, shape.memory)),
                PoolSize::Origin::FromHostShape, shape, counted};
    }
    return counted && counted->size ? PoolSize{*counted->size, PoolSize::Origin::FromCluster, {}, counted}
                                    : PoolSize{.counted = counted};
}

void PoolSizes::store(const Entry &pool, const QList<qint64> &numbers)
{
    if (numbers.isEmpty())
        m_stored.remove(toText(pool.name));
    else
        m_stored[toText(pool.name)] = QVariantList(numbers.begin(), numbers.end());
    m_preferences.setOfFile(m_path, "poolSizes", m_stored);
}

} // namespace lsb
