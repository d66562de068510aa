#include "model/workspace/settingsstore.h"

#include <QSettings>

namespace lsb {

namespace {

QSettings settingsFile()
{
    return {QSettings::IniFormat, QSettings::UserScope, "lsbedit", "lsbedit"};
}

} // namespace

std::shared_ptr<SettingsStore> SettingsStore::shared()
{
    static std::weak_ptr<SettingsStore> current;
    std::shared_ptr<SettingsStore> store = current.lock();
    if (!store) {
        store = std::make_shared<SettingsStore>();
        current = store;
    }
    return store;
}

SettingsStore::SettingsStore()
{
    m_writer.setMaxThreadCount(1);
    const QSettings file = settingsFile();
    for (const QString &key : file.allKeys())
        m_values.insert(key, file.value(key));
}

QStringList SettingsStore::keysAfter(const QString &prefix) const
{
    QStringList keys;
    for (auto known = m_values.lowerBound(prefix); known != m_values.end() && known.key().startsWith(prefix); ++known)
        keys << known.key().mid(prefix.size());
    return keys;
}

void SettingsStore::set(const QString &key, const QVariant &value)
{
    if (value.isValid())
        m_values.insert(key, value);
    else
        m_values.remove(key);
    const QMutexLocker lock(&m_mutex);
    if (m_unwritten.isEmpty())
        m_writer.start([this] { write(); });
    m_unwritten.insert(key, value);
}

void SettingsStore::write()
{
    QMutexLocker lock(&m_mutex);
    const QVariantMap changes = std::exchange(m_unwritten, {});
    lock.unlock();
    QSettings file = settingsFile();
    for (const auto &[key, value] : changes.asKeyValueRange()) {
        if (value.isValid())
            file.setValue(key, value);
        else
            file.remove(key);
    }
}

} // namespace lsb
