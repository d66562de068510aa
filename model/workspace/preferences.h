#pragma once

#include "model/base/paths.h"
#include "model/cluster/cluster.h"

#include <QSettings>
#include <QTimeZone>

namespace lsb {

/// What the user has chosen, in $XDG_CONFIG_HOME/lsbedit/lsbedit.ini. Keys are added, never renamed.
class Preferences
{
public:
    /// Stored with every change, so that a later release knows what to migrate.
    static constexpr int formatVersion = 1;

    QString language() const { return m_settings.value("language").toString(); }
    void setLanguage(const QString &code) { store("language", code); }
    /// "light", "dark", or empty for the desktop's.
    QString colours() const { return m_settings.value("colours").toString(); }
    void setColours(const QString &scheme) { store("colours", scheme); }
    QStringList recentFiles() const { return m_settings.value("recentFiles").toStringList(); }
    void addRecentFile(const QString &path);
    QByteArray layout(const QString &part) const { return m_settings.value("layout/" + part).toByteArray(); }
    void setLayout(const QString &part, const QByteArray &state) { store("layout/" + part, state); }
    std::vector<PathMapping> mappings() const;
    void setMappings(const std::vector<PathMapping> &mappings);
    /// The desktop's, unless the user has chosen another.
    QTimeZone clusterZone() const;
    void setClusterZone(const QTimeZone &zone) { store("clusterZone", QString::fromUtf8(zone.id())); }

    ClusterChoice clusterChoice(const QString &path) const
    {
        return {!ofFile(path, "noCluster").toBool(), ofFile(path, "clusterFolder").toString()};
    }
    void setClusterChoice(const QString &path, const ClusterChoice &choice);

    /// Something remembered about one file, such as a pool's size.
    QVariant ofFile(const QString &path, const QString &key) const { return m_settings.value(fileKey(path, key)); }
    void setOfFile(const QString &path, const QString &key, const QVariant &value) { store(fileKey(path, key), value); }

private:
    static QString fileKey(const QString &path, const QString &key);
    void store(const QString &key, const QVariant &value);

    QSettings m_settings{QSettings::IniFormat, QSettings::UserScope, "lsbedit", "lsbedit"};
};

} // namespace lsb
