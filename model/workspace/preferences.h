#pragma once

#include "model/base/paths.h"
#include "model/cluster/cluster.h"
#include "model/workspace/settingsstore.h"

#include <QTimeZone>

namespace lsb {

/// What the user has chosen, in $XDG_CONFIG_HOME/lsbedit/lsbedit.ini. Keys are added, never renamed.
class Preferences
{
public:
    /// Stored with every change, so that a later release knows what to migrate.
    static constexpr int formatVersion = 1;

    QString language() const { return m_settings->value("language").toString(); }
    void setLanguage(const QString &code) { store("language", code); }
    /// "light", "dark", or empty for the desktop's.
    QString colours() const { return m_settings->value("colours").toString(); }
    void setColours(const QString &scheme) { store("colours", scheme); }
    QStringList recentFiles() const { return m_settings->value("recentFiles").toStringList(); }
    void addRecentFile(const QString &path);
    /// Whether the program has been closed here before.
    bool hasRunBefore() const { return !layout("window").isEmpty(); }
    QByteArray layout(const QString &part) const { return m_settings->value("layout/" + part).toByteArray(); }
    void setLayout(const QString &part, const QByteArray &state) { store("layout/" + part, state); }
    std::vector<PathMapping> mappings() const;
    void setMappings(const std::vector<PathMapping> &mappings);
    /// The desktop's, unless the user has chosen another.
    QTimeZone clusterZone() const;
    bool isZoneGuessed() const { return m_settings->value("clusterZone").toString().isEmpty(); }
    void setClusterZone(const QTimeZone &zone) { store("clusterZone", QString::fromUtf8(zone.id())); }

    ClusterChoice clusterChoice(const QString &path) const;
    void setClusterChoice(const QString &path, const ClusterChoice &choice);

    /// Something remembered about one file, such as a pool's size.
    QVariant ofFile(const QString &path, const QString &key) const { return m_settings->value(fileKey(path, key)); }
    void setOfFile(const QString &path, const QString &key, const QVariant &value) { store(fileKey(path, key), value); }

    /// Spares the questions about this file a look at the disk.
    void noteIdentity(const QString &path, const QString &identity);
    /// For a file that is saved under another name. What belonged to an untitled one goes with it.
    void carryOver(const QString &from, const QString &to);

private:
    QString fileKey(const QString &path, const QString &key) const;
    void store(const QString &key, const QVariant &value);

    /// Remembered, since working one out asks the disk.
    mutable QHash<QString, QString> m_stateNames;
    std::shared_ptr<SettingsStore> m_settings = SettingsStore::shared();
};

} // namespace lsb
