#pragma once

#include <QMap>
#include <QMutex>
#include <QThreadPool>
#include <QVariant>

#include <memory>

namespace lsb {

/// The file of settings, which is read once. Changes are written on a thread of its own, since QSettings would wait for
/// the disk on the GUI thread.
class SettingsStore
{
public:
    /// All that are in use at one time are the same. The last to go waits for the disk.
    static std::shared_ptr<SettingsStore> shared();

    SettingsStore();

    QVariant value(const QString &key) const { return m_values.value(key); }
    /// Without the prefix.
    QStringList keysAfter(const QString &prefix) const;
    void set(const QString &key, const QVariant &value);
    void remove(const QString &key) { set(key, {}); }

private:
    void write();

    QVariantMap m_values;
    QMutex m_mutex;
    /// What the writer has yet to take. An invalid value removes its key.
    QVariantMap m_unwritten;
    QThreadPool m_writer;
};

} // namespace lsb
