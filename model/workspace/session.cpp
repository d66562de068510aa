#include "model/workspace/session.h"

#include "model/base/tr.h"

namespace lsb {

Session::Session(QObject *parent) : QObject(parent)
{
    m_workspace.setMappings(m_preferences.mappings());
    m_workspace.intents().setClusterZone(m_preferences.clusterZone());
    connect(&m_workspace.intents(), &IntentQueue::refused, this, &Session::noticed);
    connect(&m_workspace, &Workspace::entryProduced, this, [this](EntryId id) { select(id); });
    connect(&m_workspace, &Workspace::rootRenamed, this,
            [this](const QString &from, const QString &to) { m_preferences.carryOver(from, to); });
    connect(&m_workspace, &Workspace::opened, this, [this] { m_selection = 0; });
}

void Session::select(EntryId id, Origin origin)
{
    if (std::exchange(m_selection, id) != id)
        emit selectionChanged(origin);
}

void Session::editSelected(const QString &name, const Intent::EntryPlanner &planner)
{
    m_workspace.collectInput();
    if (m_selection != 0)
        m_workspace.submit(Intent::forEntry(name, m_selection, planner));
}

QStringList Session::finishInput()
{
    // A field that still holds such input reports it again.
    m_leftOut.clear();
    m_workspace.drain();
    return m_leftOut;
}

void Session::leaveOut(const KeySpec &key, const QString &reason)
{
    m_leftOut << key.name() + ": " + reason;
    m_leftOut.removeDuplicates();
}

void Session::setClusterZone(const QTimeZone &zone)
{
    m_preferences.setClusterZone(zone);
    m_workspace.intents().setClusterZone(zone);
    emit zoneChanged();
}

void Session::setEncoding(Encoding encoding)
{
    if (encoding == m_codec.encoding())
        return;
    m_workspace.drain();
    m_codec = Codec(encoding);
    emit encodingChanged();
}

std::optional<std::string> Session::encode(const QString &text, std::string_view lineEnd)
{
    std::optional<std::string> bytes = m_codec.encode(text, lineEnd);
    if (!bytes)
        emit noticed(Tr::tr("ISO-8859-1 has no such character. Switch to UTF-8 in the status bar to type it."));
    return bytes;
}

} // namespace lsb
