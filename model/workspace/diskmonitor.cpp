#include "model/workspace/diskmonitor.h"

#include "model/base/filereader.h"
#include "model/base/tr.h"

#include <QFile>

namespace lsb {

DiskMonitor::DiskMonitor(Workspace &workspace, QObject *parent) : QObject(parent), m_workspace(workspace)
{
    connect(&m_timer, &QTimer::timeout, this, &DiskMonitor::check);
    m_timer.start(std::chrono::seconds(1));
    connect(&workspace, &Workspace::aboutToOpen, this, [this] {
        m_stamps.clear();
        m_foreign.clear();
        m_vanished.clear();
    });
}

bool DiskMonitor::hasNewStamp(const QString &path)
{
    const QString stamp = fileStamp(path);
    return std::exchange(m_stamps[path], stamp) != stamp;
}

void DiskMonitor::check()
{

    bool touched = false;
    for (Document *document : m_workspace.documents()) {
        const auto foreign = m_foreign.find(document);
        // Undoing all edits ends a conflict, too.
        const bool settled = foreign != m_foreign.end() && !document->isModified();
        if (document->path().isEmpty() || !(hasNewStamp(document->path()) || settled))
            continue;
        compare(document);
        touched = true;
    }
    m_workspace.followCluster();
    const SnapshotPointer snapshot = m_workspace.snapshot();
    const auto appeared = [](const IncludeLine &include) {
        return include.outcome == IncludeLine::Outcome::Unreadable && include.error == ENOENT
               && QFile::exists(include.path);
    };
    constexpr int mostWatched = 200;
    if (m_workspace.isCurrent()
        && std::ranges::any_of(snapshot->sources.includeLines | std::views::take(mostWatched), appeared))
        m_workspace.refresh();
    if (touched)
        emit stateChanged();
}

void DiskMonitor::compare(Document *document)
{
    const FileContent content = readFile(document->path());
    m_foreign.erase(document);
    if (content.error == ENOENT)
        m_vanished.insert(document);
    else
        m_vanished.erase(document);
    if (content.error != 0 || content.bytes == document->savedBytes())
        return;
    // A half-typed field is an edit like any other.
    m_workspace.drain();
    m_foreign[document] = content.bytes;
    if (content.bytes == document->bytes())
        keep(document);
    else if (!document->isModified())
        reload(document);
}

Document *DiskMonitor::conflict() const
{
    return m_foreign.empty() ? nullptr : m_foreign.begin()->first;
}

Document *DiskMonitor::vanished() const
{
    return m_vanished.empty() ? nullptr : *m_vanished.begin();
}

void DiskMonitor::keep(Document *document)
{
    if (auto foreign = m_foreign.extract(document))
        document->setSavedBytes(foreign.mapped());
    emit m_workspace.documentsChanged();
    emit stateChanged();
}

void DiskMonitor::reload(Document *document)
{
    m_workspace.drain();
    keep(document);
    m_workspace.replaceAll(Tr::tr("Reload %1").arg(document->displayName()), document, document->savedBytes());
    emit reloaded(document);
}

} // namespace lsb
