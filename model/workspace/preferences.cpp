#include "model/workspace/preferences.h"

#include "model/base/codec.h"
#include "model/store/statefolder.h"

namespace lsb {

void Preferences::addRecentFile(const QString &path)
{
    constexpr int mostRecentFiles = 10;
    QStringList files = QStringList{path} + recentFiles();
    files.removeDuplicates();
    store("recentFiles", files.mid(0, mostRecentFiles));
}

std::vector<PathMapping> Preferences::mappings() const
{
    const QStringList from = m_settings->value("mappings/from").toStringList();
    const QStringList to = m_settings->value("mappings/to").toStringList();
    std::vector<PathMapping> all;
    for (qsizetype i = 0; i < from.size() && i < to.size(); ++i)
        all.push_back({from[i], to[i]});
    return all;
}

void Preferences::setMappings(const std::vector<PathMapping> &mappings)
{
    QStringList from;
    QStringList to;
    for (const PathMapping &mapping : mappings) {
        from << mapping.from;
        to << mapping.to;
    }
    store("mappings/from", from);
    store("mappings/to", to);
}

QTimeZone Preferences::clusterZone() const
{
    const QByteArray id = m_settings->value("clusterZone").toByteArray();
    return !id.isEmpty() && QTimeZone(id).isValid() ? QTimeZone(id) : QTimeZone::systemTimeZone();
}

ClusterChoice Preferences::clusterChoice(const QString &path) const
{
    return {!ofFile(path, "noCluster").toBool(), ofFile(path, "clusterFolder").toString(),
            parseMemoryUnit(ofFile(path, "unit").toString().toStdString())};
}

void Preferences::setClusterChoice(const QString &path, const ClusterChoice &choice)
{
    setOfFile(path, "noCluster", !choice.enabled);
    setOfFile(path, "clusterFolder", choice.folder);
    setOfFile(path, "unit", choice.unit ? toText(spelling(*choice.unit)) : QString());
}

void Preferences::carryOver(const QString &from, const QString &to)
{
    for (const QString &key : m_settings->keysAfter(fileKey(from, {}))) {
        setOfFile(to, key, ofFile(from, key));
        if (from.isEmpty())
            m_settings->remove(fileKey(from, key));
    }
}

void Preferences::noteIdentity(const QString &path, const QString &identity)
{
    m_stateNames.insert(path, stateNameOfIdentity(identity));
}

QString Preferences::fileKey(const QString &path, const QString &key) const
{
    if (!m_stateNames.contains(path))
        m_stateNames.insert(path, stateName(path));
    return "files/" + m_stateNames[path] + '/' + key;
}

void Preferences::store(const QString &key, const QVariant &value)
{
    m_settings->set("version", std::max(formatVersion, m_settings->value("version").toInt()));
    m_settings->set(key, value);
}

} // namespace lsb
