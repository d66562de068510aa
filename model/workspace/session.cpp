#include "model/workspace/session.h"

#include "model/base/tr.h"

#include <QTimer>

namespace lsb {

Session::Session(QObject *parent) : QObject(parent)
{
    m_workspace.setMappings(m_preferences.mappings());
    m_workspace.intents().setClusterZone(m_preferences.clusterZone());
    connect(&m_workspace.intents(), &IntentQueue::refused, this, &Session::noticed);
    connect(&m_workspace, &Workspace::entryProduced, this, [this](EntryId id) { select(id); });
    connect(&m_workspace, &Workspace::rootRenamed, this, [this](const QString &from, const QString &to) {
        m_preferences.noteIdentity(to, m_workspace.root()->identity());
        m_preferences.carryOver(from, to);
    });
    connect(&m_workspace, &Workspace::opened, this, [this] {
        m_preferences.noteIdentity(m_workspace.root()->path(), m_workspace.root()->identity());
        m_selection = 0;
        m_selected.clear();
        m_newEntry = {};
        m_ticket = {};
    });
    connect(&m_workspace, &Workspace::snapshotChanged, this, &Session::keepSelection);
    connect(&m_workspace, &Workspace::aboutToOpen, this, [this] { setFilter({}); });
    auto *calendar = new QTimer(this);
    connect(calendar, &QTimer::timeout, this, &Session::readDate);
    connect(this, &Session::zoneChanged, this, &Session::readDate);
    calendar->start(std::chrono::minutes(1));
    readDate();
}

QDate Session::today() const
{
    return QDateTime::currentDateTimeUtc().toTimeZone(m_preferences.clusterZone()).date();
}

ClusterWeek Session::thisWeek() const
{
    return {today(), m_preferences.clusterZone(), QLocale().firstDayOfWeek(), m_preferences.isZoneGuessed()};
}

void Session::readDate()
{
    m_workspace.setToday(today());
    m_use.recount();
}

Moment Session::now() const
{
    return thisWeek().momentAt(
        Moment::of(QDateTime::currentDateTimeUtc().toTimeZone(m_preferences.clusterZone())).minuteOfWeek);
}

void Session::setFilter(const QString &text)
{
    if (std::exchange(m_filter, text) != text)
        emit filterChanged(text);
}

void Session::select(EntryId id, Origin origin)
{
    select(id == 0 ? std::set<EntryId>() : std::set{id}, id, origin);
}

void Session::select(std::set<EntryId> ids, EntryId current, Origin origin)
{
    if (current == m_selection && ids == m_selected)
        return;
    m_selected = std::move(ids);
    m_selection = current;
    if (current != m_newEntry.id) {
        m_newEntry = {};
        m_workspace.setUnfinished(0);
    }
    if (const Entry *entry = selectedEntry())
        m_index = snapshot().indexOf(*entry);
    emit selectionChanged(origin);
}

std::vector<const Entry *> Session::selectedEntries() const
{
    std::vector<const Entry *> entries;
    for (const EntryId id : m_selected) {
        if (const Entry *entry = snapshot().entry(id))
            entries.push_back(entry);
    }
    std::ranges::sort(entries);
    return entries;
}

/// What takes the place of a deleted entry is selected. Views read that with the snapshot, and no cursor moves.
void Session::keepSelection()
{
    const std::vector<Entry> &entries = snapshot().entries;
    std::erase_if(m_selected, [this](EntryId id) { return !snapshot().entry(id); });
    if (const Entry *entry = selectedEntry()) {
        m_index = snapshot().indexOf(*entry);
    } else if (m_selection != 0) {
        m_selection = entries.empty() ? 0 : entries[std::min<std::size_t>(m_index, entries.size() - 1)].id;
        m_selected = entries.empty() ? std::set<EntryId>() : std::set{m_selection};
    }
}

bool Session::produce(Intent intent, const Task *task)
{
    m_workspace.drain();
    const EntryId before = m_selection;
    m_workspace.submit(std::move(intent));
    m_workspace.drain();
    if (m_selection == before)
        return false;
    m_newEntry = {m_selection, task};
    if (const Entry *entry = selectedEntry(); entry && entry->isLive() && !keysStillNeeded(*entry, task).empty()) {
        m_workspace.setUnfinished(m_selection);
        m_workspace.drain();
    }
    emit selectionChanged(Origin::Elsewhere);
    return true;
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

void Session::leaveOut(const QString &field, const QString &reason)
{
    m_leftOut << field + ": " + reason;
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
