#include "model/workspace/draftkeeper.h"

#include "model/base/tr.h"
#include "model/store/statefolder.h"

#include <QDir>
#include <QUuid>

namespace lsb {

DraftKeeper::DraftKeeper(Workspace &workspace, QObject *parent)
    : QObject(parent), m_workspace(workspace),
      m_path(draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json"), m_lock(m_path + ".lock")
{
    m_writer.setMaxThreadCount(1);
    m_writer.setThreadPriority(QThread::LowestPriority);
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(300));
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::write);
    connect(&workspace, &Workspace::documentsChanged, this, [this] {
        // Not restarted by later changes, or steady typing would never be kept.
        if (!m_workspace.isModified())
            discard();
        else if (!m_delay.isActive())
            m_delay.start();
    });
}

void DraftKeeper::write()
{
    Draft draft{m_workspace.root()->path(), QDateTime::currentDateTimeUtc(), {}};
    for (const Document *document : m_workspace.documents()) {
        if (document->isModified())
            draft.files.push_back({document->path(), document->savedBytes(), document->bytes()});
    }
    m_writer.start([this, draft] {
        if (!m_lock.isLocked() && makePrivateFolder(draftsFolder()))
            m_lock.tryLock();
        if (!writePrivateFile(m_path, draft.toJson()) && !std::exchange(m_complained, true))
            emit failed(Tr::tr("Unsaved edits would not survive a crash: %1 cannot be written.").arg(stateFolder()));
    });
}

void DraftKeeper::flush()
{
    if (m_delay.isActive())
        write();
    m_delay.stop();
    offThread([this] { m_writer.waitForDone(); });
}

void DraftKeeper::discard()
{
    m_delay.stop();
    m_writer.start([path = m_path] { QFile::remove(path); });
}

QString DraftKeeper::restore(const Draft &draft, const ClusterChoice &choice)
{
    // If the root has gone in the meantime, its edits come back as a new file.
    const bool rootExists = offThread([&draft] { return QFile::exists(draft.root); });
    if (QString error = m_workspace.open(rootExists ? draft.root : QString(), choice); !error.isEmpty())
        return error;
    std::vector<Edit> edits;
    for (const Draft::File &file : draft.files) {
        Document *document = file.path == draft.root ? m_workspace.root() : m_workspace.documentFor(file.path);
        edits.push_back(Edit::between(document, {0, int(document->bytes().size())}, viewOf(file.content)));
        // So that a change on disk since then shows as a conflict.
        if (!document->path().isEmpty())
            document->setSavedBytes(file.base);
    }
    m_workspace.edit(Tr::tr("Restore the draft"), std::move(edits));
    flush();
    return {};
}

} // namespace lsb
